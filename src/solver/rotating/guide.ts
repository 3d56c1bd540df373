export { STAGE_WEIGHTS } from './heuristic.ts';
