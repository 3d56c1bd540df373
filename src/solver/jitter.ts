export { jitter } from './search/jitter.ts';
