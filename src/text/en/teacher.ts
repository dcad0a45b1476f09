import type { Catalogue, Format } from '../format.ts';
import { list } from './teacher/list.ts';

const catalogue = (format: Format) => ({ list: list(format) });

export type TeacherWords = ReturnType<typeof catalogue>;
export const words: Catalogue<TeacherWords> = catalogue;
