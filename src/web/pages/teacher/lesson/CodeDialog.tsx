import type { JSX } from 'preact';
import { printCode } from '../../../../classroom/codes.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { QrCode } from '../../../ui/QrCode.tsx';
import { useWords } from '../context.ts';
import { Button, Confirm } from '../parts/buttons.tsx';
import { shortAddress } from '../routes.ts';
import type { Room } from '../useClass.ts';
import { useRequest } from '../useRequest.tsx';

/** For the projector: how pupils without cards join. */
export function CodeDialog({ room, onClose }: { room: Room; onClose(): void }): JSX.Element {
  const words = useWords().code;
  const { code, open, server } = room.view;
  const { run, problem } = useRequest();
  return (
    <Dialog wide title={words.title} onClose={onClose}>
      {open && (
        <div class="teach-beside teach-projected">
          <QrCode text={`${server.address}#/join/${code}`} label={words.qr} />
          <div class="teach-stack">
            <p>{words.goTo}</p>
            <p class="teach-address">{shortAddress(server.address)}#/join</p>
            <p>{words.type}</p>
            <p class="teach-class-code">{printCode(code)}</p>
          </div>
        </div>
      )}
      {problem}
      <div class="teach-row teach-end">
        <p class="teach-grow" role="status">
          {open ? words.isOpen(room.pupils.length) : words.isLocked}
        </p>
        <Confirm action={words.replace} about={words.replaceAbout} work={() => room.change('POST', '/code')} />
        <Button look="primary" onPress={() => run(() => room.change('PATCH', '', { open: !open }))}>
          {open ? words.lock : words.open}
        </Button>
      </div>
    </Dialog>
  );
}
