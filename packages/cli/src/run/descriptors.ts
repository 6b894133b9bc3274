import type { StdioOptions } from 'node:child_process';
import { fstatSync, lstatSync, readdirSync, type Stats } from 'node:fs';

/** Node fills the free numbers below this as it starts, before it opens any device. */
const FIRST_OWN_DEVICE = 10;

const modeOf = (fd: number): number => lstatSync(`/dev/fd/${fd}`).mode;

function openDescriptors(): [fd: number, stats: Stats][] {
  return readdirSync('/dev/fd').flatMap((name): [number, Stats][] => {
    try {
      return Number(name) > 2 ? [[Number(name), fstatSync(Number(name))]] : [];
    } catch {
      // It was that of the listing itself.
      return [];
    }
  });
}

/**
 * The `stdio` that passes on each descriptor that this process inherited, such as that of `<(…)`. Node marks them to
 * be closed in a child, as it does its own, so only their kind tells them apart.
 */
export function withInherited(streams: ('pipe' | 'inherit' | 'ignore')[], args: string[]): StdioOptions {
  const all = openDescriptors();
  function isInherited(fd: number, stats: Stats): boolean {
    if (stats.isCharacterDevice()) return fd < FIRST_OWN_DEVICE;
    if (!stats.isFIFO()) return stats.isFile() || stats.isDirectory() || stats.isSocket();
    if (args.some((word) => new RegExp(`/fd/${fd}\\b`).test(word))) return true;
    // Node has both ends of each of its own pipes. On Linux they share an inode, and their links have different modes.
    const isOtherEnd = ([other, { ino }]: [number, Stats]) => ino === stats.ino && modeOf(other) !== modeOf(fd);
    return process.platform === 'linux' && !all.some(isOtherEnd);
  }
  const inherited = all.filter(([fd, stats]) => isInherited(fd, stats)).map(([fd]) => fd);
  const length = Math.max(2, ...inherited) + 1;
  return Array.from({ length }, (_, fd) => streams[fd] ?? (inherited.includes(fd) ? fd : 'ignore'));
}
