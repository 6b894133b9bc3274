import { FINISHED_MS, type RecordStore } from '@dirigo/reporter';

// These scripts do what `recordsOf` does in Node, and must give the same folder and the same start time.

const OPEN = `if [ -r /proc/self/stat ] && [ -z "$DIRIGO_TEST_PS" ]; then
  read -r stat </proc/$1/stat
  started=$(set -- \${stat##*) }; echo "\${20}")
else
  started=$(echo $(TZ=UTC0 LC_ALL=C ps -o lstart= -p $1))
fi
read -r boot </proc/sys/kernel/random/boot_id
read -r host </proc/sys/kernel/hostname || host=local
# A container may have no ps.
tty=$(ps -o tty= -p $1 || readlink /proc/$1/fd/0 /proc/$1/fd/1 /proc/$1/fd/2)
folder=\${XDG_CACHE_HOME:-$HOME/.cache}/dirigo-status-$host
printf '%s\\0' "$folder" "$boot" "$started" "$tty" "$(pwd -P)"
cd "$folder" || exit 0
for old in $(find . -type f -name '[1-9]*.json' -mmin +${FINISHED_MS / 60_000}); do
  old=\${old#./}
  kill -0 "\${old%%.*}" || rm -f "$old"
done
[ $2 = true ] || exit 0
pid=$1
while pid=$(echo $(ps -o ppid= -p $pid)) && [ "\${pid:-0}" -gt 0 ]; do
  for record in $pid.*.json; do [ ! -e "$record" ] || printf tool; done
done`;

const SAVE = `umask 077
[ -d "$1" ] || mkdir -p "$1" || exit
[ -O "$1" ] || { echo "$1 belongs to another user" >&2; exit 1; }
printf %s "$3" >"$1/$$.tmp" && exec mv -f "$1/$$.tmp" "$1/$2"
rm -f "$1/$$.tmp" "$1/$2"
exit 1`;

/** Runs a script in `sh`, in the session's folder unless `anywhere` is set, and gives what it printed. */
type Shell = (script: string, args: string[], anywhere?: boolean) => Promise<string>;

/** The status folder for the hook module, which cannot rename a file or read a process's start time by itself. */
export function createRecordStore(sh: Shell): RecordStore {
  let folder: string | undefined;
  return {
    async open(pid, mayBeTool) {
      const [path, boot, started, terminal = '', cwd, tool] = (await sh(OPEN, [`${pid}`, `${mayBeTool}`])).split('\0');
      folder = path;
      const device = /^ *(?:\/dev\/)?((?:pts\/|tty)\w+)/m.exec(terminal)?.[1];
      return { boot: boot || undefined, started, cwd, tty: device && `/dev/${device}`, isTool: Boolean(tool) };
    },
    async save(name, text) {
      if (!folder) return;
      if (text === undefined) await sh('exec rm -f "$1"', [`${folder}/${name}`], true);
      else await sh(SAVE, [folder, name, text], true);
    },
  };
}
