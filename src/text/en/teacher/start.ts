import type { Catalogue, Format } from '../../format.ts';

const catalogue = ({ date }: Format) => ({
  start: {
    classes: 'Your classes',
    newClass: 'New class',
    newClassAbout: 'Name it, paste your pupils’ names and print their cards. Nobody needs an account.',
    className: 'Class name',
    create: 'Create class',
    others: 'Other classes on this server',
    madeOn: (name: string, time: number) => `${name}, made on ${date(time)}`,
    newLink: 'New teacher link',
    newLinkFor: (name: string) => `New teacher link for ${name}`,
    newLinkAbout: (name: string) =>
      `This opens ${name} here. Its teacher’s old link stops working, so send them the new one.`,
    unused: 'Not used for a long time',
    unusedAbout: 'Delete a class that nobody needs, so that its pupils’ names and work are not kept.',
    usedOn: (name: string, time: number) => `${name}, last used on ${date(time, { dateStyle: 'long' })}`,
    daysLeft: (days: number) =>
      `Unless someone opens it, the server will delete it after running for ${days} more ${days === 1 ? 'day' : 'days'}.`,
    deleteFor: (name: string) => `Delete class ${name}`,
    signIn: 'Have a link or a key?',
    signInAbout:
      'A teacher link opens its class. To make a class you need the staff key, from whoever runs this server.',
    secret: 'Teacher link or staff key',
    open: 'Open',
    signOut: 'Sign out of this computer',
    signOutAbout:
      'This browser forgets your classes and keys. Nothing is deleted. To come back you need a teacher link, from a class’s Settings, or the staff key.',
    noServer: {
      title: 'See how your class thinks',
      progress:
        'After playing, each pupil can show or print their progress page, which names the mistakes that they make most.',
      about: 'For more, run the classroom server on your own computer, or ask your school to host it:',
      gains: [
        'Printed cards, so that pupils carry on from any device.',
        'A live grid of who is stuck, and the board as they built it.',
        'A report of the commonest mistakes, with something to try for each.',
      ],
    },
  },
  link: {
    title: 'Assignment link',
    about: 'A link that opens a set of puzzles or a game as you set it. It needs no class, and collects nothing.',
    tryIt: 'Try it',
    label: 'Link for pupils',
    qr: 'QR code of the assignment link',
    show: 'Show it large',
    scan: 'Scan the code, or open this link:',
    loopback:
      'This address works on this computer only. For other devices, open this page at an address that they can reach.',
  },
});

export type StartWords = ReturnType<typeof catalogue>;
export const start: Catalogue<StartWords> = catalogue;
