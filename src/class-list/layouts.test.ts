import { describe, expect, test } from 'vitest';
import { fullName } from './names.ts';
import { readClassList } from './read.ts';

// Two of these first names are on the reader's list of common ones, and two are not.
const PUPILS = [
  ['Ana', 'Reyes'],
  ['Chidi', 'Okafor'],
  ['Emma', 'Lind'],
  ['Itzel', 'Bravo'],
] as const;
const NAMES = PUPILS.map((name) => name.join(' '));
const IDS = ['00417', '00522', '00638', '00741'];

/** A line for each pupil. {F} and {L} are their names, {U} the last in capitals, {I} their ID and {N} their number. */
const lines = (pattern: string) =>
  PUPILS.map(([F, L], at) =>
    pattern.replace(/\{(\w)\}/g, (_, key) => ({ F, L, U: L.toUpperCase(), I: IDS[at], N: at + 1 })[key]),
  ).join('\n');

function read(text: string) {
  const { pupils, problem, doubts, skipped } = readClassList(text);
  return {
    problem,
    pupils: pupils.map((pupil) => `${fullName(pupil)}|${pupil.id}`),
    doubts: doubts.map(({ kind }) => kind),
    skipped: skipped.map(({ reason }) => reason).join(' '),
  };
}

describe('an ordinary list is read with no doubt', () => {
  // biome-ignore format: a table
  test.each([
    ['Surname,Forename,Gender,DOB,Reg,Adno', '{L},{F},F,0{N}/03/2017,4B,{I}'],
    ['Name,Year,Reg Group,UPN', '{L} {F},Year 4,4B,{I}'],
    ['Surname Forename,Adno', '{U} {F},{I}'],
    ['Student,Arbor Student ID,Year Group,Reg. Form', '{L} {F},{I},Year 4,4B'],
    ['Legal Last Name,Legal First Name,Preferred First Name,Admission Number,Tutor Group,Enrolment Status', '{L},{F},Bo,{I},4B,Single Registration'],
    ['student.lastName,student.firstName,student.studentNumber,student.grade,sch.name', '{L},{F},{I},04,Elm'],
    ['Stu Last Name,Stu First Name,Stu Middle,Other ID,Entity,Status', '{L},{F},Jo,{I},101,A'],
    ['School,Student ID,Last Name,First Name,Grade,Status Tag,Parent/Guardian', '12,{I},{L},{F},4,,Pat {L}'],
    ['School_id,Student_id,Last_name,First_name,Grade,Contact_name,Contact_type', '120,{I},{L},{F},4,Pat {L},Guardian'],
    ['School ID,First Name,Last Name,Perm ID', '120,{F},{L},{I}'],
    ['First Name,Last Name,Unique User ID,Username,Course', '{F},{L},{I},p{N},Maths'],
    ['LastFirst\tStudent_Number\tSchoolID\tEnroll_Status', '{L}, {F}\t{I}\t120\t0'],
    ['ID,Pupil name,Pupil Ref No', '{N},{F} {L},{I}'],
    ['Nº;Apellidos y nombre;NIA;Teléfono', '{N};{L}, {F};{I};60011122{N}'],
    ['Student,,,Parent,\nFirst name,Last name,ID,First name,Last name', '{F},{L},{I},Pat,Woods'],
    ['Parent,,Pupil,,\nFirst name,Last name,First name,Last name,ID', 'Pat,Woods,{F},{L},{I}'],
    ['Name,,ID\nFirst,Last,', '{F},{L},{I}'],
    ['First,Last,Student\nName,Name,Number', '{F},{L},{I}'],
    ['Name,ID,Autumn,\n,,Test 1,Test 2', '{F} {L},{I},7,8'],
    ['Full name (FULL_NAME),User type (USER_TYPE),Identifier (IDENTIFIER)', '{F} {L},LEARNER,{I}'],
    ['Student,Name', '{I},{F} {L}'],
    ['Name,ID,ExitDate', '{F} {L},{I},06/15/2040'],
    ['Student,First name,Last name,ID', '"{L}, {F}",{F},{L},{I}'],
    ['Name,ID,Hand', '{F} {L},{I},Right'],
  ])('%j', (top, pattern) => {
    const { problem, pupils, doubts } = read(`${top}\n${lines(pattern)}`);
    expect({ problem, pupils, doubts }).toEqual({ pupils: NAMES.map((name, at) => `${name}|${IDS[at]}`), doubts: [] });
  });

  // biome-ignore format: a table
  test.each([
    ['', '{F}\t{L}\tStudent', '\nPat\tWoods\tTeacher', 'not-a-pupil'],
    ['', '{L},{F},Active', '\nWoods,Pat,Withdrawn', 'left'],
    ['', '{U} {F}', '', ''],
    ['', '{F},{L}', '', ''],
    ['', '{F} {L}, Year 4', '', ''],
    ['', '{F} {U}', '', ''],
    ['Group 1\n', '{F} {L}', '\n\nGroup 2\nRed table', 'title not-a-name not-a-name'],
    ['Elm Primary School\nMrs Patel\nYear 4\n\n', '{F} {L}', '\n\nPlease return by Friday', 'title not-a-pupil not-a-name not-a-name'],
    ['Teachers\nPat Woods\nStudents\n', '{F} {L}', '', 'title title'],
    ['', '{F} {L}', '\nLee Marsh (left)\nPat Woods - TA\n\nStaff\nJo Hill', 'left not-a-pupil not-a-name not-a-pupil'],
    ['Maths,,,,14 Sep\n4A,,,,Quiz\nOPEN,,,,10\n,,,,\nClass average,,,85%,8.5\n', '{L},{F},p{N}@school.example,80%,8', '', 'title title title title'],
    ['Teacher:,Mrs Patel\nClass,Owls\n\nFirst name,Last name\n', '{F},{L}', '\nTotal,4', 'title title not-a-name'],
    ['CHILD_FIRST_NAME,CHILD_LAST_NAME\nRequired: text,Required: text\n', '{F},{L}', '', 'not-a-name'],
    ['Name,Age,Club\n', '{F} {L},9,chess', '\n,,\nSwimming,on Monday,\nback late,,at noon', 'not-a-name not-a-name'],
    ['Name\tFirst Join\tEmail\tRole\nPat Woods\t9:00\tt@school.example\tOrganizer\n', '{F} {L}\t9:0{N}\tp{N}@school.example\tAttendee', '', 'not-a-pupil'],
    ['Name,Role\nPat Woods,Parent/Guardian\n', '{F} {L},Student', '', 'not-a-pupil'],
    ['Name,Category\nPat Woods,Coach\n', '{F} {L},Learner', '', 'not-a-pupil'],
    ['Name,Active\nLee Marsh,No\n', '{F} {L},Yes', '', 'left'],
    ['Name,Date of Leaving\nLee Marsh,01/09/2020\n', '{F} {L},', '', 'left'],
    ['Alumno/a;Estado Matrícula\nMarsh, Lee;Trasladada\n', '{L}, {F};', '', 'left'],
    ['Name,Email,Subject\nAna Reyes,p1@school.example,Art\n', '{F} {L},p{N}@school.example,Maths', '', 'repeated'],
    ["Timestamp,Name,Child's name\n", '1/9/2026,Pat Woods,{F} {L}', '', ''],
    ['Name,School ID\n', '{F} {L},120', '', ''],
    ['Name,Relationship,Phone\n', '{F} {L},Guardian,555010{N}', '', ''],
  ])('%j above %j', (top, pattern, bottom, skipped) => {
    expect(read(top + lines(pattern) + bottom)).toEqual({ pupils: NAMES.map((name) => `${name}|`), doubts: [], skipped });
  });

  // biome-ignore format: a table
  test.each([
    ['givenName,familyName,identifier,grades\nPat,Woods,T001,\nAna,Reyes,00417,04', ['Ana Reyes|00417']],
    ['Apellido 2;Apellido 1;Nombre;Nº Id. Escolar\nPeña;Cano;José Luis;71', ['José Luis Cano Peña|71']],
    ['ANNE Smith\nSam Okafor\nREYES Ana', ['Anne Smith|', 'Sam Okafor|', 'Ana Reyes|']],
    ['ANNE Smith\nSAM Okafor\nCHIDI Eze', ['Anne Smith|', 'Sam Okafor|', 'Chidi Eze|']],
    ['Hale, Ken Jr\nLund III, Otto\nDiaz, Luis, II', ['Ken Hale Jr|', 'Otto Lund III|', 'Luis Diaz II|']],
    ['Name,ID\nAna Reyes,1\nAna Reyes,2\nChidi Eze,N/A', ['Ana Reyes|1', 'Ana Reyes|2', 'Chidi Eze|']],
    ['Itzel\nChidi\n\nAna R.\nZoë', ['Itzel|', 'Chidi|', 'Ana R.|', 'Zoë|']],
    ['Nguyễn Thị Minh\nŁukasz Żak\n李明\nJa’mal O’Neil', ['Nguyễn Thị Minh|', 'Łukasz Żak|', '李明|', 'Ja’mal O’Neil|']],
  ])('%j', (text, pupils) => expect(read(text)).toMatchObject({ pupils, doubts: [] }));
});

// biome-ignore format: a table
test.each([
  ['name-order', 'Reyes\tItzel\nOkafor\tChidi'],
  ['name-order', `First name,Last name\n${lines('{L},{F}')}`],
  ['name-order', 'Ana Reyes\nXIOMARA Smith\nEmma Lind'],
  ['name-order', 'Reyes Ana\nOkafor Chidi'],
  ['name-order', 'Cano;Peña;José\nBravo;Luna;Irene\nGil;Paz;Itzel'],
  ['odd-name', `Spelling bee\n${lines('{F}')}`],
  ['one-or-two', 'Itzel,Bravo,Owls'],
  ['garbled', 'JosÃ© Gil\nAna Reyes'],
  ['garbled', 'JosŽ Gil\nAna Reyes'],
  ['garbled', 'Ana Mu–oz'],
  ['garbled', 'Ana Garc’a'],
  ['garbled', 'Ana Mu?oz'],
  ['garbled', 'Zo\ufffd Li'],
  ['odd-name', `Owls\n${lines('{F} {L}')}`],
  ['odd-name', `Name\n${lines('user_{N}')}`],
  ['odd-name', `Name,Age\n${lines('{F} {L},9')}\n\nSwimming Monday,`],
  ['odd-name', `Name,Grade\n${lines('{F} {L},4')}\nPat Woods,`],
  ['same-name', `Name,ID\n${lines('Pat Woods,{I}')}`],
  ['same-name', 'Ana Reyes\nSam Okafor\nAna Reyes'],
  ['odd-id', `Name,ID\n${lines('{F} {L},{I}')}\nMia Chen,00417`],
  ['odd-id', `Name,ID\n${lines('{F} {L},8.{N}E+11')}`],
  ['unread-id', `Name,Kennung\n${lines('{F} {L},{I}')}`],
  ['unread-id', `Name,Student ID\n${lines('{F} {L},8.8E+11')}`],
  ['odd-role', `Name,Role\n${lines('{F} {L},Student')}\nPat Woods,Librarian`],
  ['odd-role', `Name,Status\n${lines('{F} {L},0')}\nLee Marsh,2`],
  ['odd-role', `Name,Status\n${lines('{F} {L},1')}\nLee Marsh,0`],
  ['odd-role', `Name,Comment\n${lines('{F} {L},')}\nLee Marsh,left in May`],
  ['odd-role', `Name,Comment\n${lines('{F} {L},')}\nPat Woods,Teacher`],
])('%s is a doubt in %j', (kind, text) => expect(read(text).doubts).toEqual([kind]));
