import { existsSync, readFileSync } from 'node:fs';

/** The root control group counts every process, also one that lived for a millisecond. Its file differs by version. */
const [V2, V1] = ['/sys/fs/cgroup/cpu.stat', '/sys/fs/cgroup/cpuacct/cpuacct.usage'];
const firstNumberIn = (file: string) => Number(/\d+/.exec(readFileSync(file, 'utf8'))[0]);

/** The milliseconds of CPU time that all processes but this one have used. This one is the terminal and the model. */
export function othersCpuMs() {
  const { user, system } = process.cpuUsage();
  return (existsSync(V2) ? firstNumberIn(V2) / 1e3 : firstNumberIn(V1) / 1e6) - (user + system) / 1e3;
}
