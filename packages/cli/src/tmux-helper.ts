import { runHelper } from '@dirigo/tmux-plugin';
import { CLIS } from './clis.ts';

runHelper(CLIS);
