import { workOffline } from '../../offline/register.ts';
import { gamesInProgress } from '../../storage/in-progress.ts';
import { wearSavedLook } from '../../storage/look.ts';

async function markGamesInProgress(): Promise<void> {
  const started = await gamesInProgress();
  for (const mark of document.querySelectorAll<HTMLElement>('[data-in-progress]')) {
    mark.hidden = !started.includes(mark.dataset.inProgress ?? '');
  }
}

void markGamesInProgress();
// Going back from a game may restore this page as it was left, without running the script again.
addEventListener('pageshow', (event) => {
  if (!event.persisted) return;
  wearSavedLook();
  void markGamesInProgress();
});
document.documentElement.classList.add('dealt');
workOffline();
