export { carryOver } from './lines/carry-over.ts';
