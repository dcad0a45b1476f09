export const MAX_REQUEST_BYTES: number = 1024 * 1024;
export const MAX_CLASS_LIST_BYTES: number = 5 * 1024 * 1024;
/** Removed pupils count until they are deleted, so readmitting one always works. */
export const MAX_PUPILS: number = 500;
/** Of a class's name, a pupil's name and a school's ID, in characters. */
export const MAX_NAME_LENGTH: number = 100;
