import { render } from 'preact';
import { useState } from 'preact/hooks';
import { pressShortcut } from '../shared/shortcuts';
import { useLoaded } from '../shared/use-loaded';
import { arrive, invitationInAddress, type Invitation } from './arrival';
import { Door } from './door';
import { chooseLanguage } from './language';
import { currentLobby } from './lobby';
import { TablePage } from './table-page';
import './play.css';
import './small-screens.css';

function PlayPage() {
  const [typed, setTyped] = useState<Invitation | null>(null);
  const arrival = useLoaded(() => arrive(typed ?? invitationInAddress()), [typed]);
  return arrival.value ? (
    <TablePage live={arrival.value} />
  ) : (
    <Door arrival={arrival} onInvitation={setTyped} />
  );
}

chooseLanguage(invitationInAddress().language ?? currentLobby().language);
addEventListener('keydown', pressShortcut);
addEventListener('hashchange', () => location.reload());
// Back can bring a page from the browser's cache, with a token that the tab has since replaced.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
render(<PlayPage />, document.body);
