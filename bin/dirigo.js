#!/usr/bin/env node
var __defProp=Object.defineProperty;var __getOwnPropNames=Object.getOwnPropertyNames;var __esm=(fn,res,err)=>function(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){
throw err=[e],e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})};var init_define_globalThis_DIRIGO_TOOL_VARIABLES=__esm({"<define:globalThis.DIRIGO_TOOL_VARIABLES>"(){}});var LIST_ORDER,hasOutcome,rankOf,compareAgents,countsOf,historyOf,init_agent=__esm({"../agents/src/agent.ts"(){"use stri\
ct";init_define_globalThis_DIRIGO_TOOL_VARIABLES();LIST_ORDER=["waiting","failed","running","completed","interrupted"],hasOutcome=
({state})=>state!==null&&state!=="running"&&state!=="waiting",rankOf=({state})=>state?LIST_ORDER.indexOf(state):LIST_ORDER.
length,compareAgents=(a,b)=>rankOf(a)-rankOf(b)||a.since-b.since||+(a.id>b.id)-+(a.id<b.id),countsOf=agents=>LIST_ORDER.
map(state=>[state,agents.filter(agent=>agent.state===state&&!agent.seen).length]).filter(([,count])=>count>0),historyOf=
(file,{changes,...record})=>changes.map(change=>({...record,...change,file}))}});var plain,UNITS,init_text=__esm({"../agents/src/text.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();plain=
text2=>text2.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,"?"),UNITS=Object.entries({d:86400,h:3600,m:60})}});function ownerOf(pid2){if(pid2>0)try{return process.kill(pid2,0),"user"}catch(error){return error.code==="EPERM"?"other":
void 0}}var init_processes_signal=__esm({"../reporter/src/node/processes-signal.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});import{existsSync as existsSync2,readdirSync,readFileSync,readlinkSync}from"node:fs";function unlessGone(read2){try{return read2()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
function statOf(pid2){let stat=readFileSync(`/proc/${pid2}/stat`,"utf8");return stat.slice(stat.lastIndexOf(")")+2).split(
" ")}function startTimes(pids){let times=new Map;for(let pid2 of pids){let fields=unlessGone(()=>statOf(pid2));fields&&fields[0]!==
"Z"&&times.set(pid2,`${fields[19]}`)}return times}async function inForeground(tty){let hasKeyboard=([,,group,,device,foreground])=>group===
foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(pid2=>read(pid2,hasKeyboard)??[]).sort((a,b)=>a.pid-b.
pid)}function children(pid2){let tasks=`/proc/${pid2}/task`;return existsSync2(`${tasks}/${pid2}/children`)?(unlessGone(
()=>readdirSync(tasks))??[]).flatMap(id=>unlessGone(()=>readFileSync(`${tasks}/${id}/children`,"utf8").match(/\d+/g))??[]).
flatMap(child=>get(Number(child))??[]):list().filter(({parent})=>parent===pid2)}function socketsOf(pid2){let rows=readFileSync(
`/proc/${pid2}/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf(pid2){let folder=`\
/proc/${pid2}/fd`,links=readdirSync(folder).flatMap(fd=>unlessGone(()=>readlinkSync(`${folder}/${fd}`))??[]);if(!links.some(
link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>readlinkSync(`/proc/${pid2}/ns/net`))??`${pid2}`,
sockets=tables.get(namespace)??socketsOf(pid2);return tables.set(namespace,sockets),links.map(link=>sockets.get(link)??link)}
return new Map(pids.map(pid2=>[pid2,unlessGone(()=>filesOf(pid2))??[]]))}function readCalls(pid2,except){let callsOf=task=>Number(
/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`,"utf8"))?.[1]),all=callsOf(`/proc/${pid2}`);return except===void 0?all:readdirSync(
`/proc/${pid2}/task`).map(id=>`/proc/${pid2}/task/${id}`).filter(task=>readFileSync(`${task}/comm`,"utf8").startsWith(except)).
reduce((rest,task)=>rest-callsOf(task),all)}function space(){let boot=bootId()?.slice(0,8);return boot?`${boot}-${unlessGone(
()=>readlinkSync("/proc/self/ns/pid").replace(/\D/g,""))??""}`:"local"}var PTS_MAJOR,CONSOLE_MAJOR,FIRST_SERIAL_MINOR,TCP_LISTENING,
readList,readOwnBytes,read,get,allPids,list,env,bootId,procfs,init_processes_procfs=__esm({"../reporter/src/node/process\
es-procfs.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_processes_signal();PTS_MAJOR=136,CONSOLE_MAJOR=
4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";readList=(pid2,name)=>readFileSync(`/proc/${pid2}/${name}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??
[],readOwnBytes=name=>readFileSync(`/proc/self/${name}`,"latin1").split("\0").slice(0,-1).map(text2=>Buffer.from(text2,"\
latin1"));read=(pid2,isWanted=_fields=>!0)=>unlessGone(()=>{let fields=statOf(pid2),[state,parent,group,session,device,foreground]=fields;
if(state==="Z"||!isWanted(fields))return;let argv=readList(pid2,"cmdline");return{pid:pid2,parent:Number(parent),tty:ttyPath(
Number(device)),group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:Number(session)===
pid2,argv,command:argv.join(" "),started:`${fields[19]}`}}),get=pid2=>read(pid2),allPids=()=>readdirSync("/proc").flatMap(
name=>/^\d+$/.test(name)?Number(name):[]),list=()=>allPids().flatMap(pid2=>get(pid2)??[]);env=pid2=>unlessGone(()=>Object.
fromEntries(readList(pid2,"environ").map(pair=>pair.split(/=(.*)/s)))),bootId=()=>unlessGone(()=>readFileSync("/proc/sys\
/kernel/random/boot_id","utf8").trim());procfs={get,isAlive:pid2=>existsSync2(`/proc/${pid2}/cwd`),exists:pid2=>ownerOf(
pid2)!==void 0,startTimes,list,children,inForeground,program:pid2=>existsSync2(`/proc/${pid2}/exe`)?`/proc/${pid2}/exe`:
void 0,cwd:pid2=>unlessGone(()=>readlinkSync(`/proc/${pid2}/cwd`)),env,envs:pids=>new Map(pids.map(pid2=>[pid2,env(pid2)]).
filter(pair=>!!pair[1])),openFiles,descriptor:(pid2,fd)=>unlessGone(()=>readlinkSync(`/proc/${pid2}/fd/${fd}`)),readCalls:(pid2,except)=>unlessGone(
()=>readCalls(pid2,except)),bootId,space,openFilesLimit:pid2=>unlessGone(()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.
exec(readFileSync(`/proc/${pid2}/limits`,"utf8"))?.groups),rawStrings:()=>unlessGone(()=>({argv:readOwnBytes("cmdline"),
env:readOwnBytes("environ")}))}}});var PROGRAM_TIMEOUT_MS,init_timing=__esm({"../reporter/src/timing.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
PROGRAM_TIMEOUT_MS=2e3}});import{execFile,spawnSync}from"node:child_process";import{statSync}from"node:fs";function isFile(path){try{return statSync(
path).isFile()}catch{return!1}}function split(command){let words=command.match(/\S+/g)??[],pathOf2=last2=>words.slice(0,
last2+1).join(" "),last=command.startsWith("/")?words.slice(0,MAX_PATH_WORDS).findIndex((_,at)=>isFile(pathOf2(at))):0;return last>
0?[pathOf2(last),...words.slice(last+1)]:words}function envs(pids){if(pids.length===0)return new Map;let which=["-p",pids.
join(",")],rows=run("ps",darwin?"-E":"e","-ww","-o","pid=","-o","args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),lines=new Map(
[...rows].map(([,pid2,line=""])=>[Number(pid2),line]));return new Map(parseRows(run("ps","-ww",...COLUMNS,...which)).map(
({pid:pid2,command})=>{let pairs=(lines.get(pid2)??"").slice(command.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);
return[pid2,Object.fromEntries([...pairs].map(([,name,value])=>[name,value]))]}))}var MAX_OUTPUT_BYTES,MAX_PATH_WORDS,darwin,
COLUMNS,ROW,optionsOfRun,run,nameOf,parseRows,get2,inForeground2,ps,init_processes_ps=__esm({"../reporter/src/node/proce\
sses-ps.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_timing();init_processes_procfs();init_processes_signal();
MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgid","\
stat","tty","lstart","args"].flatMap(name=>["-o",`${name}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program,...args)=>spawnSync(program,args,optionsOfRun()).
stdout??"",nameOf=(pid2,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid2}`,"-d",`${descriptor}`,"-n","-P","-Fn"))?.[1];
parseRows=text2=>[...text2.matchAll(ROW)].flatMap(([,pid2,parent,group,foreground,state="",name="",started="",args=""])=>{
if(state.startsWith("Z"))return[];let command=args.replace(/^\(.*\)$/,""),tty=name.startsWith("?")?void 0:`/dev/${name}`;
return{pid:Number(pid2),parent:Number(parent),tty,group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):
void 0,isLeader:state.includes("s"),argv:split(command),command,started}}),get2=pid2=>parseRows(run("ps","-ww",...COLUMNS,
"-p",`${pid2}`))[0],inForeground2=tty=>new Promise((resolve3,reject)=>{execFile("ps",["-ww",...COLUMNS,"-t",tty],optionsOfRun(),
(error,stdout)=>{if(error&&error.code!==1)return reject(error);let rows=parseRows(stdout).filter(({group,foregroundGroup})=>group===
foregroundGroup);resolve3(rows.sort((a,b)=>a.pid-b.pid))})});ps={get:get2,isAlive:pid2=>ownerOf(pid2)==="user",exists:pid2=>ownerOf(
pid2)!==void 0,startTimes(pids){if(pids.length===0)return new Map;let which=pids.length===1?["-p",`${pids[0]}`]:["-A"],all=[
...run("env","TZ=UTC0","LC_ALL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].
map(([,pid2,started=""])=>[Number(pid2),started.replace(/ +/g," ")]);return new Map(all.filter(([pid2])=>pids.includes(pid2)))},
list:()=>parseRows(run("ps","-A","-ww",...COLUMNS)),children:pid2=>ps.list().filter(({parent})=>parent===pid2),inForeground:inForeground2,
program:pid2=>nameOf(pid2,"txt"),cwd:pid2=>nameOf(pid2,"cwd"),env:pid2=>envs([pid2]).get(pid2),envs,openFiles(pids){let sets=(pids.
length>0?run("lsof","-b","-w","-n","-P","-Fn","-p",pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[
Number.parseInt(set,10),set.match(/(?<=^n).*/gm)??[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},
bootId:()=>{},space}}});var processes,isAlive,init_processes=__esm({"../reporter/src/node/processes.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_processes_procfs();init_processes_ps();processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,
{isAlive}=processes}});function getEnumValues(entries){let numericValues=Object.values(entries).filter(v=>typeof v=="number");return Object.entries(
entries).filter(([k,_])=>numericValues.indexOf(+k)===-1).map(([_,v])=>v)}function jsonStringifyReplacer(_,value){return typeof value==
"bigint"?value.toString():value}function cached(getter){return new Cached(getter)}function nullish(input){return input==
null}function cleanRegex(source){let start=source.startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;
return source.slice(start,end)}function assignProp(target,prop,value){Object.defineProperty(target,prop,{value,writable:!0,
enumerable:!0,configurable:!0})}function rawShape(def){let desc=Object.getOwnPropertyDescriptor(def,"shape");return desc?.
get?desc.get.raw:desc?.value}function isObject(data){return typeof data=="object"&&data!==null&&!Array.isArray(data)}function escapeRegex(str){
return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.
def);return(!def||params?.parent)&&(cl._zod.parent=inst),cl}function normalizeParams(_params){let params=_params;if(!params)
return{};if(typeof params=="string")return{error:()=>params};if(params?.message!==void 0){if(params?.error!==void 0)throw new Error(
"Cannot specify both `message` and `error` params");params.error=params.message}return delete params.message,typeof params.
error=="string"?{...params,error:()=>params.error}:params}function optionalKeys(shape){return Object.keys(shape).filter(
k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="optional")}function aborted(x,startIndex=0){if(x.aborted===!0)return!0;
for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){
if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function prefixIssues(path,issues){
return issues.map(iss=>{var _a3;return(_a3=iss).path??(_a3.path=[]),iss.path.unshift(path),iss})}function unwrapMessage(message){
return typeof message=="string"?message:message?.message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??
[]){let d=ch._zod.def;if(!/_(length|size)$|_equals$/.test(d.check))break;let max=d.maximum??d.length??d.size;max>=0&&caps.
push([max,ch])}return caps}function attachSchema(issues,start,inst){var _a3;for(let i=start;i<issues.length;i++)(_a3=issues[i]).
schema??(_a3.schema=inst)}function finalizeIssue(iss,ctx,config2){var _a3;let traits=iss.inst?._zod?.traits;traits?.has(
"$ZodType")&&(traits.has("$ZodCheck")?(_a3=iss).schema??(_a3.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==
iss.inst?iss.schema?._zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??
unwrapMessage(schemaError?.(iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(
config2.localeError?.(iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="contin\
ue"||k==="input"||k==="__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&
(full.input=iss.input),full}function codePointLength(str){let units=str.length;if(!highSurrogate.test(str))return units;
let count=units;for(let i=0;i<units-1;i++)(str.charCodeAt(i)&64512)===55296&&(str.charCodeAt(i+1)&64512)===56320&&(count--,
i++);return count}function getLengthableOrigin(input){return Array.isArray(input)?"array":typeof input=="string"?"string":
"unknown"}function issue(...args){let[iss,input,inst]=args;return typeof iss=="string"?{message:iss,code:"custom",input,
inst}:{...iss}}function members(proto,table){for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.
get?Object.defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){
return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){
return this==null?fn:own(this,key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.
getPrototypeOf(inst);return sentinel in proto?void 0:proto}function defineLazyInternal(inst,key,compute){let proto=Object.
getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=inst._zod,Object.
defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(
this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,
value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(this,key,{configurable:!0,
writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,key);proto&&Object.defineProperty(
proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(
this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,
key,{configurable:!0,writable:!0,enumerable,value})}})}var Cached,captureStackTrace,propertyKeyTypes,NUMBER_FORMAT_RANGES,
highSurrogate,installing,broke,breaker,init_util=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/uti\
l.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();Cached=class{constructor(getter){this._getter=getter,this._value=
void 0}get value(){let getter=this._getter;return getter!==void 0&&(this._value=getter(),this._getter=void 0),this._value}};
captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};propertyKeyTypes=new Set(["string",
"number","symbol"]);NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],
uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]};
highSurrogate=/[\uD800-\uDBFF]/;broke=!1,breaker={configurable:!0,get(){broke=!0}}}});function newError(Definition){let E=_E;if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=
0}catch{return _E=null,new Definition}try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}
function $constructor(name,initializer2,proto,params){let zodProto={};function Internals(def){this.def=def,this.constr=_,
this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,initialized=protoMembers&&new WeakSet;function init(inst,def){
if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.value=new Internals(def);try{Object.defineProperty(inst,
"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.add(name),initializer2(inst,def),initialized){let own2=Object.
getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);
let target=up??own2;initialized.has(target)||(initialized.add(target),members(target,protoMembers))}let proto2=_.prototype;
for(let k in proto2)Object.prototype.hasOwnProperty.call(proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.
Parent??Object;class Definition extends Parent{}Object.defineProperty(Definition,"name",{value:name});function _(def){let inst=params?.
Parent?newError(Definition):this;init(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)fn();
inst._zod.deferred=void 0}let pp=globalThis.__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(
_,"init",{value:init}),Object.defineProperty(_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?
!0:inst?._zod?.traits?.has(name)}),Object.defineProperty(_,"name",{value:name}),_}function config(newConfig){return newConfig&&
Object.assign(globalConfig,newConfig),globalConfig}var _a,_zodDesc,_E,$ZodAsyncError,globalConfig,init_core=__esm({"../.\
./node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/core.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_util();
_zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;$ZodAsyncError=class extends Error{constructor(){
super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a=globalThis).__zod_globalConfig??
(_a.__zod_globalConfig={});globalConfig=globalThis.__zod_globalConfig}});function _getMessage(){let internals=this._zod;return internals.message??(internals.message=JSON.stringify(internals.def,
jsonStringifyReplacer,2)),internals.message}function _setMessage(value){this._zod.message=value}var _messageDesc,_issuesDesc,
_installedToString,initializer,$ZodError,$ZodRealError,init_errors=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modul\
es/zod/v4/core/errors.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_core();init_util();_messageDesc={get:_getMessage,
set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([
Object.prototype,Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.value=def,Object.defineProperty(
inst,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",_messageDesc);let proto=Object.
getPrototypeOf(inst);_installedToString.has(proto)||(_installedToString.add(proto),Object.defineProperty(proto,"toString",
{configurable:!0,enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(this,"toString",{value,configurable:!0,
writable:!0}),value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0})}}))},$ZodError=
$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error})}});function failure(Err,issues,ctx){let error;return{success:!1,get error(){return error||(error=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error},set error(e){error=e,issues=void 0,ctx=void 0}}}var _parse,parse,_parseAsync,
parseAsync,_safeParse,safeParse,_safeParseAsync,safeParseAsync,init_parse=__esm({"../../node_modules/.pnpm/zod@4.6.7/nod\
e_modules/zod/v4/core/parse.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_core();init_errors();init_util();_parse=
_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},
ctx);if(result instanceof Promise)throw new $ZodAsyncError;if(result.issues.length){let e=new(_params?.Err??_Err)(result.
issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,_params?.callee??fn),e}return result.value};
return fn},parse=_parse($ZodRealError),_parseAsync=_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{..._ctx,
async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise&&(result=await result),result.
issues.length){let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(
e,params?.callee??fn),e}return result.value};return fn},parseAsync=_parseAsync($ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError;
return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse($ZodRealError);
_safeParseAsync=_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,
issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,
ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync($ZodRealError)}});var anyString,number,boolean,init_regexes=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/regexes.js"(){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();anyString=/^[\s\S]{0,}$/,number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i}});var $ZodCheck,_whenHasLength,numericOriginMap,$ZodCheckLessThan,$ZodCheckGreaterThan,$ZodCheckNumberFormat,$ZodCheckMinLength,
$ZodCheckStringFormat,$ZodCheckRegex,init_checks=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/che\
cks.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_core();init_util();$ZodCheck=$constructor("$ZodCheck",(inst,def)=>{
var _a3;inst._zod??(inst._zod={}),inst._zod.def=def,(_a3=inst._zod).onattach??(_a3.onattach=[])}),_whenHasLength=payload=>{
let val=payload.value;return!nullish(val)&&val.length!==void 0},numericOriginMap={number:"number",bigint:"bigint",object:"\
date"},$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.
value];inst._zod.check=payload=>{(def.inclusive?payload.value<=def.value:payload.value<def.value)||payload.issues.push({
origin:numericOriginMap[typeof payload.value]??origin,code:"too_big",maximum:typeof def.value=="object"?def.value.getTime():
def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),$ZodCheckGreaterThan=$constructor("$\
ZodCheckGreaterThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.value];inst._zod.check=
payload=>{(def.inclusive?payload.value>=def.value:payload.value>def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.
value]??origin,code:"too_small",minimum:typeof def.value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.
inclusive,inst,continue:!def.abort})}}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(inst,def)=>{$ZodCheck.
init(inst,def),def.format=def.format||"float64";let isInt=def.format?.includes("int"),origin=isInt?"int":"number",[minimum,
maximum]=NUMBER_FORMAT_RANGES[def.format];inst._zod.check=payload=>{let input=payload.value;if(isInt){if(!Number.isInteger(
input)){payload.issues.push({expected:origin,format:def.format,code:"invalid_type",continue:!1,input,inst});return}if(!Number.
isSafeInteger(input)){input>0?payload.issues.push({input,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers m\
ust be within the safe integer range.",inst,origin,inclusive:!0,continue:!def.abort}):payload.issues.push({input,code:"t\
oo_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin,inclusive:!0,
continue:!def.abort});return}}input<minimum&&payload.issues.push({origin:"number",input,code:"too_small",minimum,inclusive:!0,
inst,continue:!def.abort}),input>maximum&&payload.issues.push({origin:"number",input,code:"too_big",maximum,inclusive:!0,
inst,continue:!def.abort})}}),$ZodCheckMinLength=$constructor("$ZodCheckMinLength",(inst,def)=>{var _a3;$ZodCheck.init(inst,
def),(_a3=inst._zod.def).when??(_a3.when=_whenHasLength),inst._zod.check=payload=>{let input=payload.value,units=input.length;
if((typeof input=="string"&&units>=def.minimum&&units<def.minimum*2?codePointLength(input):units)>=def.minimum)return;let origin=getLengthableOrigin(
input);payload.issues.push({origin,code:"too_small",minimum:def.minimum,inclusive:!0,input,inst,continue:!def.abort})}}),
$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a3,_b;$ZodCheck.init(inst,def),def.pattern?
(_a3=inst._zod).check??(_a3.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push(
{origin:"string",code:"invalid_format",format:def.format,input:payload.value,...def.pattern?{pattern:def.pattern.toString()}:
{},inst,continue:!def.abort})}):(_b=inst._zod).check??(_b.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{
$ZodCheckStringFormat.init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&
payload.issues.push({origin:"string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),
inst,continue:!def.abort})}})}});var init_doc=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/doc.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var version,init_versions=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/versions.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
version={major:4,minor:6,patch:7}}});async function validateAsync(inst,value){let ctx={async:!0};return toStandardResult(await inst._zod.run({value,issues:[]},
ctx),ctx)}function standardProps(inst){return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},
ctx);if(!(r instanceof Promise))return toStandardResult(r,ctx)}catch{}return validateAsync(inst,value)},vendor:"zod",version:1}}
function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(
c=>c[0])),parse3=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.
direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){let start=payload.
issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,inst),payload}}
return parse3(payload,ctx)}}function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(...prefixIssues(
index,result.issues)),final.value[index]=result.value}function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent=key in input,isOptionalOut=optout==="optional";if(!(!isPresent&&isOptionalOut&&optin==="optional")){if(result.
issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent)return;final.issues.push(...prefixIssues(key,result.issues))}
if(!isPresent&&optin===void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,
path:[key]});return}result.value===void 0?(isPresent||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.
value[key]=result.value}}function normalizeDef(def){let keys=Object.keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(
def.shape),symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;
for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(
k)}": expected a Zod schema`);let okeys=optionalKeys(def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.
length,optionalKeys:new Set(okeys)}}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){let unrecognized=[],
keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.optout,seen=0;
for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen))break;seen=payload.issues.length}
if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);continue}if(t==="never"){unrecognized.
push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(
r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,key,input,optin,optout)}return unrecognized.length&&
payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,inst,continue:!0}),proms.length?Promise.all(proms).
then(()=>payload):payload}function handleUnionResults(results,final,inst,ctx){for(let result of results)if(result.issues.
length===0)return final.value=result.value,final;let nonaborted=results.filter(r=>!aborted(r));return nonaborted.length===
1?(final.value=nonaborted[0].value,nonaborted[0]):(final.issues.push({code:"invalid_union",input:final.value,inst,errors:results.
map(result=>result.issues.map(iss=>finalizeIssue(iss,ctx,config())))}),final)}function discriminatorMap(def){let map=new Map;
for(let option of def.options){let values=option._zod.propValues?.[def.discriminator];if(!values||values.size===0)throw new Error(
`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);for(let value of values)if(map.has(value)){
if(value!==void 0)throw new Error(`Duplicate discriminator value "${String(value)}"`);map.set(value,null)}else map.set(value,
option)}return map}function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.
value,payload}function handleRefineResult(result,payload,input,inst){if(!result){let _iss={code:"custom",input,inst,path:[
...inst._zod.def.path??[]],continue:!inst._zod.def.abort};inst._zod.def.params&&(_iss.params=inst._zod.def.params),payload.
issues.push(issue(_iss))}}var $ZodType,toStandardResult,$ZodString,$ZodNumber,$ZodNumberFormat,$ZodBoolean,arraySize,$ZodArray,
NO_SYMBOL_KEYS,$ZodObject,$ZodUnion,$ZodDiscriminatedUnion,$ZodEnum,$ZodLiteral,$ZodOptional,$ZodNullable,$ZodCustom,init_schemas=__esm(
{"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/schemas.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_checks();init_core();init_regexes();init_util();init_versions();init_util();$ZodType=$constructor("$ZodType",(inst,def)=>{
var _a3;inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||{},inst._zod.version=version;let defChecks=inst._zod.
def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)
for(let fn of ch._zod.onattach)fn(inst);if(checks.length===0)(_a3=inst._zod).deferred??(_a3.deferred=[]),inst._zod.deferred?.
push(()=>{inst._zod.run=inst._zod.parse});else{let runChecks=(payload,checks2,ctx)=>{if(payload.memo)return payload;let isAborted=aborted(
payload),asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(payload)||!ch._zod.def.when(payload))
continue}else if(isAborted)continue;let currLen=payload.issues.length,_=ch._zod.check(payload);if(_ instanceof Promise&&
ctx?.async===!1)throw new $ZodAsyncError;if(asyncResult||_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).
then(async()=>{await _,payload.issues.length!==currLen&&(attachSchema(payload.issues,currLen,inst),isAborted||(isAborted=
aborted(payload,currLen)))});else{if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,inst),
isAborted||(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{
if(aborted(canary))return canary.aborted=!0,canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof
Promise){if(ctx.async===!1)throw new $ZodAsyncError;return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}
return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)return inst._zod.parse(payload,
ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof
Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst.
_zod.parse(payload,ctx);if(result instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError;return result.then(result2=>runChecks(
result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~standard"(){return hide(this,"~standard",standardProps(
this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?{issues:r.issues.
map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};$ZodString=$constructor("$ZodString",(inst,def)=>{$ZodType.init(
inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)try{payload.value=String(
payload.value)}catch{}return typeof payload.value=="string"||payload.issues.push({expected:"string",code:"invalid_type",
input:payload.value,inst}),payload}}),$ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,def),inst._zod.
pattern=number,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.value=Number(payload.value)}catch{}let input=payload.
value;if(typeof input=="number"&&!Number.isNaN(input)&&Number.isFinite(input))return payload;let received=typeof input==
"number"?Number.isNaN(input)?"NaN":Number.isFinite(input)?void 0:String(input):void 0;return payload.issues.push({expected:"\
number",code:"invalid_type",input,inst,...received?{received}:{}}),payload}}),$ZodNumberFormat=$constructor("$ZodNumberF\
ormat",(inst,def)=>{$ZodCheckNumberFormat.init(inst,def),$ZodNumber.init(inst,def)}),$ZodBoolean=$constructor("$ZodBoole\
an",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.
value=!!payload.value}catch{}let input=payload.value;return typeof input=="boolean"||payload.issues.push({expected:"bool\
ean",code:"invalid_type",input,inst}),payload}});arraySize=input=>Array.isArray(input)?input.length:-1;$ZodArray=$constructor(
"$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{
let input=payload.value;if(!Array.isArray(input))return payload.issues.push({expected:"array",code:"invalid_type",input,
inst}),payload;payload.value=memo?memo.alloc(inst,payload,Array(input.length),ctx):Array(input.length);let proms=[],abortEarly=ctx?.
abortEarly;for(let i=0;i<input.length;i++){let item=input[i],result=def.element._zod.run({value:item,issues:[]},ctx);if(result instanceof
Promise)proms.push(result.then(result2=>handleArrayResult(result2,payload,i)));else if(handleArrayResult(result,payload,
i),abortEarly&&result.issues.length!==0&&aborted(result))break}return proms.length?Promise.all(proms).then(()=>payload):
payload},capSize(inst,arraySize)});NO_SYMBOL_KEYS=[];$ZodObject=$constructor("$ZodObject",(inst,def)=>{$ZodType.init(inst,
def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){let get3=()=>{
let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get3.raw=newSh,newSh};get3.raw=sh,Object.defineProperty(
def,"shape",{get:get3})}let _normalized=cached(()=>normalizeDef(def));defineLazyInternal(inst,"propValues",zod=>{let shape=zod.
def.shape,propValues={};for(let key in shape){let field=shape[key]._zod;if(field.values){Object.prototype.hasOwnProperty.
call(propValues,key)||assignProp(propValues,key,new Set);for(let v of field.values)propValues[key].add(v);field.optin!==
void 0&&propValues[key].add(void 0)}}return propValues});let isObject2=isObject,catchall=def.catchall,value,memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=_normalized.value);let input=payload.value;if(!isObject2(
input))return payload.issues.push({expected:"object",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(
inst,payload,{},ctx):{};let proms=[],shape=value.shape,abortEarly=ctx?.abortEarly,seen=payload.issues.length;for(let key of value.
allKeys){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen))break;seen=payload.issues.length}if(key===
"__proto__")continue;let el=shape[key],optin=el._zod.optin,optout=el._zod.optout,r=el._zod.run({value:input[key],issues:[]},
ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,optout))):handlePropertyResult(
r,payload,key,input,optin,optout)}return catchall?handleCatchall(proms,input,payload,ctx,_normalized.value,inst,abortEarly===
!0):proms.length?Promise.all(proms).then(()=>payload):payload}});$ZodUnion=$constructor("$ZodUnion",(inst,def)=>{$ZodType.
init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":zod.
def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(inst,"optout",zod=>zod.def.options.some(
o=>o._zod.optout==="optional")?"optional":void 0),defineLazyInternal(inst,"values",zod=>{if(zod.def.options.every(o=>o._zod.
values))return new Set(zod.def.options.flatMap(option=>Array.from(option._zod.values)))}),defineLazyInternal(inst,"patte\
rn",zod=>{if(zod.def.options.every(o=>o._zod.pattern)){let patterns=zod.def.options.map(o=>o._zod.pattern);return new RegExp(
`^(${patterns.map(p=>cleanRegex(p.source)).join("|")})$`)}});let first=def.options.length===1?def.options[0]._zod.run:null;
inst._zod.parse=(payload,ctx)=>{if(first)return first(payload,ctx);let async=!1,results=[];for(let option of def.options){
let result=option._zod.run({value:payload.value,issues:[]},ctx);if(result instanceof Promise)results.push(result),async=
!0;else{if(result.issues.length===0)return result;results.push(result)}}return async?Promise.all(results).then(results2=>handleUnionResults(
results2,payload,inst,ctx)):handleUnionResults(results,payload,inst,ctx)}});$ZodDiscriminatedUnion=$constructor("$ZodDis\
criminatedUnion",(inst,def)=>{def.inclusive=!1,$ZodUnion.init(inst,def);let _super=inst._zod.parse;defineLazyInternal(inst,
"propValues",zod=>{let propValues={},undefinedCount=0;for(let option of zod.def.options){let pv=option._zod.propValues;if(!pv||
Object.keys(pv).length===0)throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}\
"`);pv[zod.def.discriminator]?.has(void 0)&&undefinedCount++;for(let[k,v]of Object.entries(pv)){Object.prototype.hasOwnProperty.
call(propValues,k)||assignProp(propValues,k,new Set);for(let val of v)propValues[k].add(val)}}return!zod.def.unionFallback&&
undefinedCount>1&&propValues[zod.def.discriminator]?.delete(void 0),propValues}),def.options.forEach((option,i)=>{let propShape=rawShape(
option._zod.def);if(propShape&&!Object.prototype.hasOwnProperty.call(propShape,def.discriminator))throw new Error(`Inval\
id discriminated union option at index "${i}"`)});let disc=cached(()=>discriminatorMap(def));inst._zod.parse=(payload,ctx)=>{
let input=payload.value;if(!isObject(input))return payload.issues.push({code:"invalid_type",expected:"object",input,inst}),
payload;let value=input?.[def.discriminator],opt=disc.value.get(value);return opt&&(value!==void 0||ctx.direction!=="bac\
kward")?opt._zod.run(payload,ctx):def.unionFallback||ctx.direction==="backward"?_super(payload,ctx):(payload.issues.push(
{code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:def.discriminator,options:Array.from(disc.
value.keys()).filter(value2=>disc.value.get(value2)!==null),input,path:[def.discriminator],inst}),payload)}}),$ZodEnum=$constructor(
"$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(values);inst._zod.
values=valuesSet,defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).filter(k=>propertyKeyTypes.
has(typeof k));return new RegExp(patternValues.length?`^(${patternValues.map(o=>escapeRegex(o.toString())).join("|")})$`:
"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.has(input)||payload.issues.push(
{code:"invalid_value",values,input,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",(inst,def)=>{$ZodType.init(inst,
def);let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pattern",zod=>{let vals=zod.def.values;
return new RegExp(vals.length?`^(${vals.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).
join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return values.has(input)||payload.
issues.push({code:"invalid_value",values:def.values,input,inst}),payload}});$ZodOptional=$constructor("$ZodOptional",(inst,def)=>{
$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"opt\
ional"),inst._zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.innerType._zod.values;return values?
new Set([...values,void 0]):void 0}),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;
return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{if(payload.value===
void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.value,
issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(
payload,result)}return def.innerType._zod.run(payload,ctx)}}),$ZodNullable=$constructor("$ZodNullable",(inst,def)=>{$ZodType.
init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.
def.innerType._zod.optout),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?
new RegExp(`^(${cleanRegex(pattern.source)}|null)$`):void 0}),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.
values?new Set([...zod.def.innerType._zod.values,null]):void 0),inst._zod.parse=(payload,ctx)=>payload.value===null?payload:
def.innerType._zod.run(payload,ctx)}),$ZodCustom=$constructor("$ZodCustom",(inst,def)=>{$ZodCheck.init(inst,def),$ZodType.
init(inst,def),inst._zod.parse=(payload,_)=>payload,inst._zod.check=payload=>{let input=payload.value,r=def.fn(input);if(r instanceof
Promise)return r.then(r2=>handleRefineResult(r2,payload,input,inst));handleRefineResult(r,payload,input,inst)}})}});var init_memoizer=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/memoizer.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_locales=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/locales/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function registry(){return new $ZodRegistry}var _a2,$ZodRegistry,globalRegistry,init_registries=__esm({"../../node_modul\
es/.pnpm/zod@4.6.7/node_modules/zod/v4/core/registries.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();$ZodRegistry=
class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(schema,..._meta){let meta2=_meta[0];return this._map.set(
schema,meta2),meta2&&typeof meta2=="object"&&"id"in meta2&&this._idmap.set(meta2.id,schema),this}clear(){return this._map=
new WeakMap,this._idmap=new Map,this}remove(schema){let meta2=this._map.get(schema);return meta2&&typeof meta2=="object"&&
"id"in meta2&&this._idmap.delete(meta2.id),this._map.delete(schema),this}get(schema){let p=schema._zod.parent;if(p){let pm={
...this.get(p)??{}};delete pm.id;let f={...pm,...this._map.get(schema)};return Object.keys(f).length?f:void 0}return this.
_map.get(schema)}has(schema){return this._map.has(schema)}};(_a2=globalThis).__zod_globalRegistry??(_a2.__zod_globalRegistry=
registry());globalRegistry=globalThis.__zod_globalRegistry}});var init_compile=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/compile.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class,params){return new Class(snapshotChecks(
{type:"number",checks:[],...normalizeParams(params)}))}function _int32(Class,params){return new Class({type:"number",check:"\
number_format",abort:!1,format:"int32",...normalizeParams(params)})}function _boolean(Class,params){return new Class({type:"\
boolean",...normalizeParams(params)})}function _lte(value,params){return new $ZodCheckLessThan({check:"less_than",...normalizeParams(
params),value,inclusive:!0})}function _gt(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(
params),value,inclusive:!1})}function _gte(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(
params),value,inclusive:!0})}function _positive(params){return _gt(0,params)}function _minLength(minimum,params){return new $ZodCheckMinLength(
{check:"min_length",...normalizeParams(params),minimum})}function _regex(pattern,params){return new $ZodCheckRegex({check:"\
string_format",format:"regex",...normalizeParams(params),pattern})}function _refine(Class,fn,_params){return new Class({
type:"custom",check:"custom",fn,...normalizeParams(_params)})}var init_api=__esm({"../../node_modules/.pnpm/zod@4.6.7/no\
de_modules/zod/v4/core/api.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_checks();init_util()}});var init_to_json_schema=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/to-json-schema.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_json_schema=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/json-schema.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_core2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core();init_parse();init_errors();init_schemas();init_memoizer();init_checks();init_versions();init_util();init_regexes();
init_locales();init_registries();init_doc();init_compile();init_api();init_to_json_schema();init_json_schema()}});var init_parse2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/parse.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core2()}});function string2(params){return _string(ZodMiniString,params)}function number2(params){return _number(ZodMiniNumber,params)}
function int32(params){return _int32(ZodMiniNumberFormat,params)}function boolean2(params){return _boolean(ZodMiniBoolean,
params)}function array(element,params){return new ZodMiniArray({type:"array",element,...normalizeParams(params)})}function object(shape,params){
let def={type:"object",shape:shape??{},...normalizeParams(params)};return new ZodMiniObject(def)}function discriminatedUnion(discriminator,options,params){
return new ZodMiniDiscriminatedUnion({type:"union",options,discriminator,...normalizeParams(params)})}function _enum(values,params){
let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[v,v])):values;return new ZodMiniEnum({type:"enum",entries,
...normalizeParams(params)})}function literal(value,params){return new ZodMiniLiteral({type:"literal",values:Array.isArray(
value)?value:[value],...normalizeParams(params)})}function optional(innerType){return new ZodMiniOptional({type:"optiona\
l",innerType})}function nullable(innerType){return new ZodMiniNullable({type:"nullable",innerType})}function refine(fn,_params={}){
return _refine(ZodMiniCustom,fn,_params)}var ZodMiniType,ZodMiniString,ZodMiniNumber,ZodMiniNumberFormat,ZodMiniBoolean,
ZodMiniArray,ZodMiniObject,ZodMiniDiscriminatedUnion,ZodMiniEnum,ZodMiniLiteral,ZodMiniOptional,ZodMiniNullable,ZodMiniCustom,
init_schemas2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/schemas.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core2();init_util();init_parse2();ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error(
"Uninitialized schema in ZodMiniType.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){return this.
check},set with(value){own(this,"with",value)},parse(data,params){return parse(this,data,params,{callee:this.parse})},parseAsync(data,params){
return parseAsync(this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(this,data,params)},
safeParseAsync(data,params){return safeParseAsync(this,data,params)},check(...checks){let def=this.def;return this.clone(
{...def,checks:[...def.checks??[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:
ch)]},{parent:!0})},clone(_def,params){return clone(this,_def,params)},brand(){return this},register(reg,meta2){return reg.
add(this,meta2),this},apply(fn,...args){return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor("\
ZodMiniString",(inst,def)=>{$ZodString.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNumber=$constructor("ZodMiniNu\
mber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNumberFormat=$constructor("ZodMiniNumbe\
rFormat",(inst,def)=>{$ZodNumberFormat.init(inst,def),ZodMiniNumber.init(inst,def)});ZodMiniBoolean=$constructor("ZodMin\
iBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniArray=$constructor("ZodMiniArray",
(inst,def)=>{$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{
$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(inst,"shape",self=>self._zod.def.shape,!1)});ZodMiniDiscriminatedUnion=
$constructor("ZodMiniDiscriminatedUnion",(inst,def)=>{$ZodDiscriminatedUnion.init(inst,def),ZodMiniType.init(inst,def)});
ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=[...inst.
_zod.values]});ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,
def)});ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});
ZodMiniNullable=$constructor("ZodMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniCustom=
$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)})}});var init_checks2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/checks.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core2()}});var init_iso=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/iso.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_coerce=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/coerce.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_external=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/external.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core2();init_parse2();init_schemas2();init_checks2();init_locales();init_iso();init_coerce()}});var init_mini=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/mini/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_external()}});var PROTOCOL,VERSION,MAX_ID_BYTES,STATES,REASONS,encoder,byteLength,sourceSchema,idSchema,header,packetSchema,init_packet=__esm(
{"../protocol/src/packet.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mini();PROTOCOL="dirigo.\
activity",VERSION=2,MAX_ID_BYTES=16,STATES=["running","waiting","completed","failed","interrupted"],REASONS=["permission",
"question","plan","auth","rate_limit","error"],encoder=new TextEncoder,byteLength=text2=>encoder.encode(text2).length,sourceSchema=
string2().check(_regex(/^[a-z0-9._-]{1,32}$/,'must be 1 to 32 of a-z, 0-9, ".", "_" and "-"')),idSchema=optional(string2().
check(refine(text2=>byteLength(text2)<=MAX_ID_BYTES,`must be at most ${MAX_ID_BYTES} bytes`))),header={protocol:literal(
PROTOCOL),version:literal(VERSION),source:sourceSchema},packetSchema=discriminatedUnion("operation",[object({...header,operation:literal(
"set"),state:_enum(STATES),presentation:_enum(["markOnly","markAndNotify"]),message:optional(string2()),reason:optional(
_enum(REASONS)),id:idSchema}),object({...header,operation:literal("clear"),id:idSchema})])}});var init_src=__esm({"../protocol/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_packet()}});function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).data}catch{return}}var init_parse_json=__esm(
{"../reporter/src/parse-json.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var MAX_TIME,text,pid,time2,changeSchema,recordSchema,init_record=__esm({"../reporter/src/record.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_mini();MAX_TIME=864e13,text=optional(string2()),pid=optional(int32().check(_positive())),time2=number2().
check(_gte(0),_lte(MAX_TIME)),changeSchema=object({state:nullable(_enum(STATES)),reason:optional(string2().check(_regex(
/^\w+$/))),since:time2}),recordSchema=object({id:string2(),source:sourceSchema,pid,owner:pid,started:text,boot:text,launcher:pid,
writer:pid,name:text,cwd:text,tty:text,pane:text,socket:text,opened:time2,finished:optional(boolean2()),changes:array(changeSchema).
check(_minLength(1))})}});import{existsSync as existsSync3,lstatSync as lstatSync2,mkdirSync,readdirSync as readdirSync2,readFileSync as readFileSync2,
renameSync as renameSync2,rmSync,statSync as statSync2,truncateSync,writeFileSync}from"node:fs";import{homedir as homedir2}from"node:os";
import{join as join3}from"node:path";function statusFolder(env2){return space2??=processes.space(),join3(env2.XDG_CACHE_HOME||
join3(env2.HOME||homedir2(),".cache"),`dirigo-status-${space2}`)}function readRecord(path){try{let stats=lstatSync2(path);
return!stats.isFile()||stats.size>MAX_RECORD_BYTES?void 0:parseJson(recordSchema,readFileSync2(path,"utf8"))}catch{return}}
var MAX_RECORD_BYTES,space2,init_records=__esm({"../reporter/src/node/records.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_parse_json();init_record();init_processes();MAX_RECORD_BYTES=64*1024}});var init_node=__esm({"../reporter/src/node/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_processes();
init_records()}});function parse2(value=""){if(!value.trim())return SHAPES;if(value.trim()==="emoji")return EMOJI;let marks=value.split(",").
map(mark=>plain(mark.trim()));if(!(marks.length!==STATES.length||marks.includes("")))return Object.fromEntries(GIVEN.map(
(state,index)=>[state,marks[index]]))}var SHAPES,EMOJI,GIVEN,marksOf,init_marks=__esm({"../agents/src/marks.ts"(){"use s\
trict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src();init_text();SHAPES={running:"\u25CF",waiting:"\u25C6",completed:"\
\u2713",failed:"\u2717",interrupted:"\u25A0"},EMOJI={running:"\u{1F535}",waiting:"\u{1F536}",completed:"\u2705",failed:"\
\u274C",interrupted:"\u2B1C"},GIVEN=["running","waiting","completed","failed","interrupted"];marksOf=(env2=process.env)=>parse2(
env2.DIRIGO_MARKS)??SHAPES}});import{statSync as statSync3}from"node:fs";import{uptime}from"node:os";function isTerminalOpen({tty,opened}){if(!tty)return!0;
try{return statSync3(tty).ctimeMs<=opened+1||process.platform!=="linux"}catch{return!1}}function judge(agents){let boot=processes.
bootId(),starts=processes.startTimes(agents.flatMap(({finished,owner})=>!finished&&owner||[]));return agent=>{let{finished,
owner,started,writer}=agent;return isFromEarlierBoot(agent,boot)?"gone":finished?seemsListed(agent)?"listed":"gone":owner&&
started&&starts.get(owner)===started?"listed":writer&&writer!==owner&&isAlive(writer)?"ending":"gone"}}function withoutTwins(agents){
let taken=new Set(agents.filter(({state,finished})=>state&&!finished).map(markKeyOf));return agents.filter(agent=>{let key=markKeyOf(
agent);return agent.state||!key||!taken.has(key)&&taken.add(key)})}var isFromEarlierBoot,seemsListed,markKeyOf,replacedAmong,
init_alive=__esm({"../agents/src/alive.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();isFromEarlierBoot=
({boot,finished,since},thisBoot)=>thisBoot?boot!==thisBoot:finished===!0&&since<Date.now()-uptime()*1e3;seemsListed=agent=>agent.
finished?Date.now()-agent.since<36e5&&isTerminalOpen(agent):isAlive(agent.owner??0);markKeyOf=({source,tty})=>tty&&`${source}\
 ${tty}`,replacedAmong=agents=>agents.filter(({finished,since})=>finished&&agents.some(({opened})=>opened>since))}});import{existsSync as existsSync4,lstatSync as lstatSync3,readdirSync as readdirSync3,readFileSync as readFileSync3,rmSync as rmSync2,
writeFileSync as writeFileSync2}from"node:fs";import{dirname,join as join4}from"node:path";function readNote(name){let path=pathOf(
name);try{return lstatSync3(path,{throwIfNoEntry:!1})?.isFile()?readFileSync3(path,"utf8"):""}catch{return""}}function remove(...paths){
try{for(let path of paths)rmSync2(path,{force:!0,recursive:!0})}catch{}}function removeOldFolders(){let cache=dirname(pathOf());
for(let name of existsSync4(cache)?readdirSync3(cache):[]){let path=join4(cache,name);if(!name.startsWith("dirigo-status\
-")||path===pathOf())continue;let stats=lstatSync3(path,{throwIfNoEntry:!1});stats&&Date.now()-stats.mtimeMs>6048e5&&remove(
path)}}function listFiles(){let names=existsSync4(pathOf())?readdirSync3(pathOf()):[];return[...new Set(names.flatMap(name=>recordFileOf(
name)??[]))]}function readFiles(files){let read2=files.flatMap(file=>{let record=readRecord(pathOf(file));!record&&!existsSync4(
pathOf(file))&&remove(pathOf(seenFileOf(file)));let history=record?historyOf(file,record):[],agent=history.at(-1);return agent&&
hasOutcome(agent)&&readNote(seenFileOf(file))===`${agent.since}`&&(agent.seen=!0),agent?{agent,history}:[]}),lifeOf=judge(
read2.map(({agent})=>agent)),readings=new Map;for(let{agent,history}of read2){let life=lifeOf(agent);life==="gone"?removeRecord(
agent.file):readings.set(agent.file,{life,agent,history})}return readings}function readFolder(){removeOldFolders();let agents=[
...readFiles(listFiles()).values()].flatMap(({life,agent})=>life==="listed"?agent:[]),tabs=new Map;for(let agent of agents){
let key=markKeyOf(agent);key&&tabs.set(key,[...tabs.get(key)??[],agent])}let replaced=new Set([...tabs.values()].flatMap(
replacedAmong));for(let{file}of replaced)removeRecord(file);return agents.filter(agent=>!replaced.has(agent))}var pathOf,
seenFileOf,recordFileOf,removeRecord,toList,listAgents,init_folder=__esm({"../agents/src/folder.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_node();init_agent();init_alive();pathOf=(file="")=>join4(statusFolder(process.env),file),seenFileOf=file=>file.replace(
/json$/,"seen"),recordFileOf=name=>/\.(json|seen)$/.test(name)?name.replace(/seen$/,"json"):void 0;removeRecord=file=>remove(
pathOf(file),pathOf(seenFileOf(file)));toList=agents=>withoutTwins(agents.toSorted(compareAgents)),listAgents=()=>toList(
readFolder())}});var init_src2=__esm({"../agents/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_agent();
init_folder();init_marks()}});var short_exports={};__export(short_exports,{printShort:()=>printShort});function printShort(agents=listAgents()){let marks=marksOf(),
counts=countsOf(agents).map(([state,count])=>`${marks[state]}${count}`);counts.length>0&&process.stdout.write(`${counts.
join(" ")}
`)}var init_short=__esm({"src/status/short.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2()}});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{delimiter,resolve as resolve2}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync,lstatSync,renameSync,symlinkSync}from"node:fs";import{join as join2}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{homedir}from"node:os";import{isAbsolute,join,resolve,sep}from"node:path";
function xdg(name,fallback){let value=process.env[name]??"";return isAbsolute(value)?value:join(homedir(),fallback)}var dataHome=()=>xdg("XDG_DATA_HOME",".local/share"),STORE=join(dataHome(),"dirigo");var OLDEST_NODE=20,NODE_LINK=join2(STORE,"node"),isNewEnough=version2=>Number.parseInt(version2,10)>=OLDEST_NODE;function ownNode(path=process.
execPath){let lasting=path.replace(/\/Cellar\/([^/]+)\/[^/]+\//,"/opt/$1/");return existsSync(lasting)?lasting:path}function rememberNode(){
let draft=`${NODE_LINK}.${process.pid}`;symlinkSync(ownNode(),draft),renameSync(draft,NODE_LINK)}var isNodeGone=()=>!existsSync(
NODE_LINK)&&lstatSync(NODE_LINK,{throwIfNoEntry:!1})!==void 0;var PASSED_ON=["SIGINT","SIGQUIT","SIGTERM","SIGHUP"];async function runOnNewerNode(){let{spawn,spawnSync:spawnSync2}=await import("node:child_process"),
onPath=(process.env.PATH??"").split(delimiter).map(folder=>resolve2(folder,"node")),node=[NODE_LINK,...onPath].find(path=>isNewEnough(
spawnSync2(path,["--version"],{encoding:"utf8"}).stdout?.slice(1)??""));node||(console.error(`dirigo: Node ${OLDEST_NODE}\
 or later is needed, and this is ${process.versions.node}.`,"Run `dirigo setup` once with a newer Node, and Dirigo will \
keep using that one."),process.exit(1));let child=spawn(node,process.argv.slice(1),{stdio:"inherit"});for(let signal of PASSED_ON)
process.on(signal,()=>child.kill(signal));return new Promise(()=>child.on("exit",(code,signal)=>{signal&&process.removeAllListeners(
signal).kill(process.pid,signal),process.exit(code??1)}))}async function useRightNode(){isNewEnough(process.versions.node)||
await runOnNewerNode();try{isNodeGone()&&rememberNode()}catch{}}init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{closeSync}from"node:fs";import{isatty}from"node:tty";function leaveTerminalSettings(){
let close=()=>{for(let fd of[0,1,2].filter(isatty))closeSync(fd)};process.on("exit",close).on("uncaughtExceptionMonitor",
()=>process.off("exit",close));for(let signal of["SIGINT","SIGTERM"])process.on(signal,()=>{}).removeAllListeners(signal)}leaveTerminalSettings();await useRightNode();process.stdout.on("error",error=>{if(error.code!=="EPIPE")throw error});try{
process.argv.slice(2).join(" ")==="status --short"?(await Promise.resolve().then(()=>(init_short(),short_exports))).printShort():
await import("./commands.mjs")}catch(error){console.error(`dirigo: ${error instanceof Error?error.message:error}`),process.
exitCode=1}
