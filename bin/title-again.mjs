import{writeSync}from"node:fs";import{setTimeout as sleep}from"node:timers/promises";import{existsSync,readdirSync,readFileSync,readlinkSync}from"node:fs";function ownerOf(pid){if(pid>0)try{return process.kill(pid,0),"user"}catch(error){return error.code==="EPERM"?"other":void 0}}var PTS_MAJOR=136,CONSOLE_MAJOR=4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";function unlessGone(read2){try{return read2()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
var readList=(pid,name)=>readFileSync(`/proc/${pid}/${name}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??[],readOwnBytes=name=>readFileSync(
`/proc/self/${name}`,"latin1").split("\0").slice(0,-1).map(text=>Buffer.from(text,"latin1"));function statOf(pid){let stat=readFileSync(
`/proc/${pid}/stat`,"utf8");return stat.slice(stat.lastIndexOf(")")+2).split(" ")}function startTimes(pids){let times=new Map;
for(let pid of pids){let fields=unlessGone(()=>statOf(pid));fields&&fields[0]!=="Z"&&times.set(pid,`${fields[19]}`)}return times}
var read=(pid,isWanted=_fields=>!0)=>unlessGone(()=>{let fields=statOf(pid),[state,parent,group,session,device,foreground]=fields;
if(state==="Z"||!isWanted(fields))return;let argv=readList(pid,"cmdline");return{pid,parent:Number(parent),tty:ttyPath(Number(
device)),group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:Number(session)===pid,
argv,command:argv.join(" "),started:`${fields[19]}`}}),get=pid=>read(pid),allPids=()=>readdirSync("/proc").flatMap(name=>/^\d+$/.
test(name)?Number(name):[]),list=()=>allPids().flatMap(pid=>get(pid)??[]);async function inForeground(tty){let hasKeyboard=([
,,group,,device,foreground])=>group===foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(pid=>read(pid,hasKeyboard)??
[]).sort((a,b)=>a.pid-b.pid)}function children(pid){let tasks=`/proc/${pid}/task`;return existsSync(`${tasks}/${pid}/chi\
ldren`)?(unlessGone(()=>readdirSync(tasks))??[]).flatMap(id=>unlessGone(()=>readFileSync(`${tasks}/${id}/children`,"utf8").
match(/\d+/g))??[]).flatMap(child=>get(Number(child))??[]):list().filter(({parent})=>parent===pid)}function socketsOf(pid){
let rows=readFileSync(`/proc/${pid}/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf(pid){let folder=`\
/proc/${pid}/fd`,links=readdirSync(folder).flatMap(fd=>unlessGone(()=>readlinkSync(`${folder}/${fd}`))??[]);if(!links.some(
link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>readlinkSync(`/proc/${pid}/ns/net`))??`${pid}`,
sockets=tables.get(namespace)??socketsOf(pid);return tables.set(namespace,sockets),links.map(link=>sockets.get(link)??link)}
return new Map(pids.map(pid=>[pid,unlessGone(()=>filesOf(pid))??[]]))}function readCalls(pid,except){let callsOf=task=>Number(
/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`,"utf8"))?.[1]),all=callsOf(`/proc/${pid}`);return except===void 0?all:readdirSync(
`/proc/${pid}/task`).map(id=>`/proc/${pid}/task/${id}`).filter(task=>readFileSync(`${task}/comm`,"utf8").startsWith(except)).
reduce((rest,task)=>rest-callsOf(task),all)}var env=pid=>unlessGone(()=>Object.fromEntries(readList(pid,"environ").map(pair=>pair.
split(/=(.*)/s)))),bootId=()=>unlessGone(()=>readFileSync("/proc/sys/kernel/random/boot_id","utf8").trim());function space(){
let boot=bootId()?.slice(0,8);return boot?`${boot}-${unlessGone(()=>readlinkSync("/proc/self/ns/pid").replace(/\D/g,""))??
""}`:"local"}var procfs={get,isAlive:pid=>existsSync(`/proc/${pid}/cwd`),exists:pid=>ownerOf(pid)!==void 0,startTimes,list,
children,inForeground,program:pid=>existsSync(`/proc/${pid}/exe`)?`/proc/${pid}/exe`:void 0,cwd:pid=>unlessGone(()=>readlinkSync(
`/proc/${pid}/cwd`)),env,envs:pids=>new Map(pids.map(pid=>[pid,env(pid)]).filter(pair=>!!pair[1])),openFiles,descriptor:(pid,fd)=>unlessGone(
()=>readlinkSync(`/proc/${pid}/fd/${fd}`)),readCalls:(pid,except)=>unlessGone(()=>readCalls(pid,except)),bootId,space,openFilesLimit:pid=>unlessGone(
()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.exec(readFileSync(`/proc/${pid}/limits`,"utf8"))?.groups),rawStrings:()=>unlessGone(
()=>({argv:readOwnBytes("cmdline"),env:readOwnBytes("environ")}))};import{execFile,spawnSync}from"node:child_process";import{statSync}from"node:fs";var PROGRAM_TIMEOUT_MS=2e3;var MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgi\
d","stat","tty","lstart","args"].flatMap(name=>["-o",`${name}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program,...args)=>spawnSync(program,args,optionsOfRun()).
stdout??"",nameOf=(pid,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid}`,"-d",`${descriptor}`,"-n","-P","-Fn"))?.[1];
function isFile(path){try{return statSync(path).isFile()}catch{return!1}}function split(command){let words=command.match(
/\S+/g)??[],pathOf=last2=>words.slice(0,last2+1).join(" "),last=command.startsWith("/")?words.slice(0,MAX_PATH_WORDS).findIndex(
(_,at)=>isFile(pathOf(at))):0;return last>0?[pathOf(last),...words.slice(last+1)]:words}var parseRows=text=>[...text.matchAll(
ROW)].flatMap(([,pid,parent,group,foreground,state="",name="",started="",args=""])=>{if(state.startsWith("Z"))return[];let command=args.
replace(/^\(.*\)$/,""),tty=name.startsWith("?")?void 0:`/dev/${name}`;return{pid:Number(pid),parent:Number(parent),tty,group:Number(
group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:state.includes("s"),argv:split(command),command,
started}}),get2=pid=>parseRows(run("ps","-ww",...COLUMNS,"-p",`${pid}`))[0],inForeground2=tty=>new Promise((resolve,reject)=>{
execFile("ps",["-ww",...COLUMNS,"-t",tty],optionsOfRun(),(error,stdout)=>{if(error&&error.code!==1)return reject(error);
let rows=parseRows(stdout).filter(({group,foregroundGroup})=>group===foregroundGroup);resolve(rows.sort((a,b)=>a.pid-b.pid))})});
function envs(pids){if(pids.length===0)return new Map;let which=["-p",pids.join(",")],rows=run("ps",darwin?"-E":"e","-ww",
"-o","pid=","-o","args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),lines=new Map([...rows].map(([,pid,line=""])=>[Number(pid),
line]));return new Map(parseRows(run("ps","-ww",...COLUMNS,...which)).map(({pid,command})=>{let pairs=(lines.get(pid)??"").
slice(command.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);return[pid,Object.fromEntries([...pairs].map(([,name,
value])=>[name,value]))]}))}var ps={get:get2,isAlive:pid=>ownerOf(pid)==="user",exists:pid=>ownerOf(pid)!==void 0,startTimes(pids){
if(pids.length===0)return new Map;let which=pids.length===1?["-p",`${pids[0]}`]:["-A"],all=[...run("env","TZ=UTC0","LC_A\
LL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].map(([,pid,started=""])=>[
Number(pid),started.replace(/ +/g," ")]);return new Map(all.filter(([pid])=>pids.includes(pid)))},list:()=>parseRows(run(
"ps","-A","-ww",...COLUMNS)),children:pid=>ps.list().filter(({parent})=>parent===pid),inForeground:inForeground2,program:pid=>nameOf(
pid,"txt"),cwd:pid=>nameOf(pid,"cwd"),env:pid=>envs([pid]).get(pid),envs,openFiles(pids){let sets=(pids.length>0?run("ls\
of","-b","-w","-n","-P","-Fn","-p",pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[Number.parseInt(
set,10),set.match(/(?<=^n).*/gm)??[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},bootId:()=>{},
space};var processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,{isAlive}=processes;await sleep(400-performance.now());var shell=processes.get(Number(process.argv[2]));shell&&shell.foregroundGroup===shell.
pid&&writeSync(3,process.env.DIRIGO_TITLE??"");
