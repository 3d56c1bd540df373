import './scroll-tabs.css';

/** How much of the board in view one press moves on by. */
const STRIDE = 0.6;

/** A press on the tab at an edge of the board scrolls it that way. So does a swipe that starts there. */
export function scrollByTabs(root: HTMLElement): void {
  root.addEventListener('pointerdown', ({ target }) => {
    const felt = root.querySelector('.felt');
    if (!felt || !(target instanceof Element) || !target.matches('.edge')) return;
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
    if (target.matches('.down')) felt.scrollBy({ top: felt.clientHeight * STRIDE, behavior });
    else felt.scrollBy({ left: felt.clientWidth * (target.matches('.left') ? -STRIDE : STRIDE), behavior });
  });
}
