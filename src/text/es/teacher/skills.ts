import type { SkillsWords } from '../../en/teacher/skills.ts';
import type { Catalogue } from '../../format.ts';

export const skills: Catalogue<SkillsWords> = ({ number, plural, list, date }) => {
  const of = (count: number, all: number) => `${number(count)} de ${number(all)}`;
  return {
    title: 'Quién entiende qué',
    table: 'Alumnos por destrezas',
    empty: 'Nadie ha respondido a un reto todavía. Cuando lo hagan, cada destreza tendrá aquí su columna.',
    key: 'Leyenda',
    standings: { secure: 'Lo domina', 'not-yet': 'Aún no', starting: 'Empezando', 'not-met': 'Sin ver' },
    hardest: 'El más alto probado',
    about:
      'Lo domina quien acierta cinco de los últimos seis retos a la primera y sin pista. Está empezando quien lleva menos de seis. Un hábito es un mismo error en cinco de los últimos ocho retos que podían mostrarlo. Pulsa una casilla para ver las respuestas reales. No aparecen las destrezas que nadie ha visto.',
    of,
    cell: (standing, strength, count, all) =>
      `${strength}: ${standing}${all > 0 ? `, ${of(count, all)} bien sin ayuda` : ''}`,
    habits: 'Hábitos',
    aHabit: 'Hábito',
    habit: (name) => `Hábito: ${name}`,
    noHabits: 'Nadie repite un mismo error.',
    moreHabits: (count) => plural(count, { one: '# hábito más', other: '# hábitos más' }),
    who: (name, count, all) => `${name} (${of(count, all)})`,
    give: (count) => plural(count, { one: 'Darle una serie sobre esto', other: 'Dar a estos # una serie sobre esto' }),
    leaving: (names, group) => `Esto saca a ${names} del grupo «${group}».`,
    given: 'Ya tienen una serie sobre esto',
    giveAgain: 'Dar retos nuevos',
    latestAt: (strength) => `Últimas respuestas: ${strength}`,
    rightAlone: 'Bien',
    rightWithHint: 'Bien tras una pista',
    thenRight: 'Acertó al segundo intento.',
    thenMissed: 'Falló también el segundo intento.',
    toPage: 'Primeras y últimas respuestas',
    back: 'Volver a Destrezas',
    noAnswers: 'Aún no ha respondido a ningún reto.',
    first: 'Primeras respuestas',
    latest: 'Últimas respuestas',
    noLater: 'Aún no hay respuestas posteriores con las que comparar.',
    dated: (side, time) => `${side} · ${date(time)}`,
    atFirst: 'Al principio:',
    now: 'Ahora:',
    spell: (count, all, strengths) => `${of(count, all)} bien sin ayuda (${list(strengths)})`,
    trends: { up: (by) => `${number(by)} más`, same: () => 'Igual', down: (by) => `${number(by)} menos` },
    parents: {
      printAll: 'Imprimir hojas para las familias',
      printOne: 'Imprimir la hoja para la familia',
      again: 'Imprimir',
      close: 'Cerrar',
      count: (count) => plural(count, { one: '# hoja para la familia', other: '# hojas para las familias' }),
      about: (className, time) => `${className} · ${date(time, { dateStyle: 'long' })}`,
      noneWorking: 'Nada por ahora. Ya puede dar el siguiente paso.',
      also: (skills) => `También: ${list(skills)}.`,
      alsoWorking: (skills) => `También practica: ${list(skills)}.`,
      change: 'Desde sus primeras respuestas',
      nothing: 'Aún no ha respondido a ningún reto con la clase, así que no hay nada que contar.',
      fair: 'Esto se basa en retos cortos hechos con la clase. No es un examen y no se mide el tiempo.',
    },
  };
};
