// Inlined in the head of every page, so that the first frame already has the player's theme.
import { wearSavedLook } from '../storage/look.ts';
import { markReturning } from '../storage/returning.ts';

document.documentElement.classList.add('scripted');
wearSavedLook();
markReturning();
