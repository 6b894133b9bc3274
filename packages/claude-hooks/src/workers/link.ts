/** A terminal that is attached to a session, or is attaching. */
export interface Viewer {
  id: string;
  /** `new`: the workers' files may not show it yet. `attached`: it is known to have reached its worker. */
  stage: 'new' | 'attaching' | 'attached';
  /** The word that followed `claude attach`. */
  named?: string;
}

/** The sessions that have a viewer, and those whose worker is too new for its file to say. */
interface Sessions {
  watched: string[];
  starting: string[];
}

/**
 * Returns the session of each viewer, where that is certain. No file links the two. But a viewer's session never
 * changes, so that of a new one follows by elimination.
 */
export function linkViewers(known: ReadonlyMap<string, string>, viewers: Viewer[], { watched, starting }: Sessions) {
  const possible = [...watched, ...starting];
  const links = new Map<string, string>();
  for (const { id, named } of viewers) {
    const job = known.get(id) ?? possible.find((each) => each === named);
    if (job) links.set(id, job);
  }
  const unlinked = viewers.filter(({ id }) => !links.has(id));
  const unexplained = watched.filter((job) => ![...links.values()].includes(job));
  const isOnlyNewcomer = unlinked.length === 1 && unexplained.length > 0;
  for (const { id, stage } of unlinked) {
    const [job, other] = isOnlyNewcomer ? unexplained : possible;
    const isCertain = !other && (isOnlyNewcomer ? stage !== 'new' : stage === 'attached');
    if (job && isCertain) links.set(id, job);
  }
  return links;
}
