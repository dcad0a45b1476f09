const words = {
  label: 'Your move',
  winChance: 'Chance of winning',
  oneHouse: (verb: string) => `Which house? Type one number, like ${verb} 2.`,
  holding: (powerUp: string) => `You have a ${powerUp}.`,
};

/** What the terminal says in both roles. */
export const bothRoles: typeof words = words;
