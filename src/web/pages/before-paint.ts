// Inlined in the head of every page, so that the first frame already has the player's theme.
import { applyLook } from '../storage/settings.ts';

document.documentElement.classList.add('scripted');
applyLook();
