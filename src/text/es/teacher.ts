import type { TeacherWords } from '../en/teacher.ts';
import type { Catalogue } from '../format.ts';
import { list } from './teacher/list.ts';

export const words: Catalogue<TeacherWords> = (format) => ({ list: list(format) });
