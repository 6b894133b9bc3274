export { configOf } from './config/index.ts';
export { runHelper } from './helper.ts';
