import { Namesakes } from './Namesakes.tsx';
import './cards.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassView, PupilCell } from '../../../../classroom/answers.ts';
import { printCode } from '../../../../classroom/codes.ts';
import { shellWords } from '../../../platform/language.ts';
import { AnimalFace } from '../../../ui/AnimalFace.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { QrCode } from '../../../ui/QrCode.tsx';
import { useWords } from '../context.ts';
import { NoPupils } from '../NoPupils.tsx';
import { byName } from '../names.tsx';
import { Button } from '../parts/buttons.tsx';
import { Select } from '../parts/fields.tsx';
import { Reach } from '../Reach.tsx';
import { classRoute, shortAddress } from '../routes.ts';
import type { Room } from '../useClass.ts';

/** Names longer than this are set smaller, so that every card keeps its size. */
const LONG_NAME = 14;
const VERY_LONG_NAME = 36;

function Card({
  pupil: { name, schoolId, animal, card, id },
  view,
}: {
  pupil: PupilCell;
  view: ClassView;
}): JSX.Element {
  const words = useWords().cards;
  const { address } = view.server;
  const isNumbered = !view.pupils.some((pupil) => pupil.id === id && pupil.name === name);
  const size = name.length > VERY_LONG_NAME ? 'tiny' : name.length > LONG_NAME ? 'small' : undefined;
  return (
    <li class="teach-card">
      <div class="teach-card-who">
        <AnimalFace animal={animal} label={shellWords().animals[animal]} />
        <h3 data-size={size}>
          <bdi>{name}</bdi>
        </h3>
      </div>
      <QrCode text={`${address}#/join/${card}`} label={words.qr(name)} />
      <p class="teach-card-class">
        {isNumbered && schoolId ? words.id(schoolId) : shellWords().arcade} · <bdi>{view.name}</bdi>
      </p>
      <p class="teach-card-code">{printCode(card)}</p>
      <p class="teach-card-how">
        {words.how} <b>{shortAddress(address)}#/join</b>
      </p>
    </li>
  );
}

export function Cards({ room }: { room: Room }): JSX.Element {
  const { cards: words } = useWords();
  const [which, setWhich] = useState('all');
  const { view } = room;
  const pupils = byName(room.pupils);
  const shown = pupils.filter(({ id, joined }) => which === 'all' || which === id || (which === 'new' && !joined));
  const choices = [
    { value: 'all', name: words.all },
    { value: 'new', name: words.notJoined },
    ...pupils.map(({ id, name }) => ({ value: id, name })),
  ];
  if (pupils.length === 0) return <NoPupils classId={view.id} />;
  return (
    <>
      <div class="teach-stack teach-tight teach-screen">
        <div class="teach-row">
          <h2 class="teach-grow">{words.count(shown.length)}</h2>
          <Select label={words.which} choices={choices} value={which} onChange={setWhich} />
          <Button look="primary" onPress={() => print()}>
            {words.print}
          </Button>
          {!view.assignment && (
            <a class="button" href={classRoute(view.id)}>
              {words.next}
              <Icon name="right" />
            </a>
          )}
        </div>
        <p class="note">{words.about}</p>
        <Reach server={view.server} />
        <Namesakes view={view} />
      </div>
      <ul class="teach-cards">
        {shown.map((pupil) => (
          <Card key={pupil.id} pupil={pupil} view={view} />
        ))}
      </ul>
    </>
  );
}
