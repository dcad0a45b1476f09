/** Small letters without accents, so that spellings compare. */
export const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Common in English- and Spanish-speaking schools, and seldom last names. */
const GIVEN_NAMES = new Set(
  `aaliyah abigail adam adrian ahmed aiden aisha alba alejandro alex alfie ali alice alvaro amelia amy ana andrea ann anna
  anne antonio archie aria ava ben camila carla carlos carmen charlie charlotte chloe claudia daniel daniela david diego
  elena elijah elizabeth ella emily emma ethan eva evelyn fatima finn francisco freya gabriel grace hannah harry henry hugo
  ines irene isabel isabella isla ivan jack jacob jane javier jessica john jorge jose joseph joshua juan julia kate laura
  leo liam lily lucas lucia lucy luis luke manuel marcos maria mario marta martina mary mateo matthew max maya mia michael
  miguel mohammed muhammad noah oliver olivia omar oscar pablo paul paula pedro peter poppy priya raj robert ruby sam
  samuel sara sarah sebastian sergio sofia sophia sophie tom valentina valeria vera william ximena zoe`.split(/\s+/),
);

export const startsWithGivenName = (text: string): boolean => GIVEN_NAMES.has(folded(text).split(/[ ,-]/)[0] ?? '');
export const countGivenNames = (values: string[]): number => values.filter(startsWithGivenName).length;

export const PUPIL_ROLE: RegExp = /^(?:student|pupil|learner|alumn.{1,3}|estudiante|member|miembro|attendee)s?$/;
export const ADULT_ROLE: RegExp =
  /^(?:.{1,15}[ /-])?(?:(?:head)?teacher|principal|instructor|admin\w*|aide|assistant|staff|coach|owner|organi[sz]er|parent|guardian|relative|proctor|observer|ta|editingteacher|profesor[ae]?|maestr[oa]|docente|propietario|padre|madre|tutor[ae]?)s?(?:\/a| of .*)?$/;
export const HERE: RegExp = /^(?:(?:is ?)?activ[eoa]|enabled.*|enrolled|current|on roll|matriculad.|alta|new)$/;
export const GONE: RegExp =
  /\b(?:(?:to ?be ?)?deleted|inactiv[eoa]|withdr[ae]w\w*|dropped|left|leav(?:ers?|ing|e.?date)|exit(?:ed|.?date)?|transferred(?! in)|graduated|archived|unenrolled|off roll|moved|bajas?|retirad[oa]|traslad\w+|anulad[oa])\b/;
