import type { Cli } from '@dirigo/installer';
import * as descriptor from './cli.ts';
import { diagnose } from './doctor.ts';
import { installer } from './install.ts';

export const copilot: Cli = { ...descriptor, ...installer, diagnose };
