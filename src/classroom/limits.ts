export const MAX_REQUEST_BYTES: number = 1024 * 1024;
export const MAX_CLASS_LIST_BYTES: number = 5 * 1024 * 1024;
/** Removed pupils count until they are deleted, so readmitting one always works. */
export const MAX_PUPILS: number = 500;
/** Of a class's name, a pupil's name and a school's ID, in characters. */
export const MAX_NAME_LENGTH: number = 100;
/** What the server stores for one pupil, in moves. The moves that a run shares with one that it parted from count again. */
export const PUPIL_QUOTA: number = 250_000;
/** What a run itself takes of the quota. */
export const RUN_COST: number = 10;
export const MAX_GROUPS: number = 40;
