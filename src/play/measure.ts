/** A percentage of fewer moves than this would say more about chance than about a child. */
export const FEWEST_MEASURED: number = 5;
