"use strict";var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var main_exports={};__export(main_exports,{activate:()=>activate,deactivate:()=>deactivate});module.exports=__toCommonJS(
main_exports);var define_DIRIGO_CLIS_default=[{name:"claude"},{name:"codex",ownStatus:{app:"codex",startupMs:150,idlesAtFirstKey:!0}},
{name:"opencode"},{name:"grok"},{name:"pi"},{name:"copilot"}];var LIST_ORDER=["waiting","failed","running","completed","interrupted"],hasOutcome=({state})=>state!==null&&state!=="run\
ning"&&state!=="waiting",needsUser=agent=>agent.state==="waiting"||hasOutcome(agent)&&!agent.seen,rankOf=({state})=>state?
LIST_ORDER.indexOf(state):LIST_ORDER.length,compareAgents=(a,b)=>rankOf(a)-rankOf(b)||a.since-b.since||+(a.id>b.id)-+(a.
id<b.id),seenLast=agents=>agents.toSorted((a,b)=>+!!a.seen-+!!b.seen),countsOf=agents=>LIST_ORDER.map(state=>[state,agents.
filter(agent=>agent.state===state&&!agent.seen).length]).filter(([,count])=>count>0),historyOf=(file,{changes,...record})=>changes.
map(change=>({...record,...change,file}));var import_node_os=require("node:os"),plain=text2=>text2.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,"?");function shortFolder(path){
let home=process.env.HOME||(0,import_node_os.homedir)();return`${path}/`.startsWith(`${home}/`)?`~${path.slice(home.length)}`:
path}var UNITS=Object.entries({d:86400,h:3600,m:60});function ageOf(ms){let seconds=Math.max(0,ms/1e3),[unit,length]=UNITS.
find(([,length2])=>seconds>=length2)??["s",1];return`${Math.floor(seconds/length)}${unit}`}var EVENTS={waiting:"is waiting",failed:"failed",completed:"completed"},deservesBanner=({state},before)=>state!==null&&state in
EVENTS&&!(state==="waiting"&&before?.state==="waiting");function bannerOf(agent){let{source,state,place,name,branch,cwd}=agent,
work=[branch,cwd&&shortFolder(cwd)].filter(Boolean).join(", ");return{title:plain(`${source} ${(state&&EVENTS[state])??state}${place?
` in ${place}`:""}`),body:plain(name&&work?`${name} (${work})`:name??work)}}var import_node_fs=require("node:fs"),import_node_path=require("node:path");var import_node_child_process=require("node:child_process");var ask=(program,args,env2={},timeout=2e3)=>new Promise(resolve2=>{let PATH=[process.env.PATH,env2.PATH].filter(Boolean).
join(":"),options={env:{...process.env,...env2,PATH},timeout,killSignal:"SIGKILL"};(0,import_node_child_process.execFile)(
program,args,options,(error,stdout)=>resolve2(error?void 0:stdout))});function headOf(folder){let dotGit=(0,import_node_path.join)(folder,".git"),stats=(0,import_node_fs.statSync)(dotGit,{throwIfNoEntry:!1});
if(!stats)return folder===(0,import_node_path.dirname)(folder)?"":headOf((0,import_node_path.dirname)(folder));let named3=stats.
isFile()?/^gitdir: (.*)/.exec((0,import_node_fs.readFileSync)(dotGit,"utf8"))?.[1]:void 0;return(0,import_node_fs.readFileSync)(
(0,import_node_path.join)((0,import_node_path.resolve)(folder,named3??".git"),"HEAD"),"utf8")}async function branchOf(folder){
try{let branch=/^ref: refs\/heads\/(.+)/.exec(headOf(folder))?.[1];return branch!==".invalid"?branch:(await ask("git",["\
-C",folder,"branch","--show-current"]))?.trim()||void 0}catch{return}}var import_node_fs2=require("node:fs");function ownerOf(pid2){if(pid2>0)try{return process.kill(pid2,0),"user"}catch(error){return error.code==="EPERM"?"other":
void 0}}var PTS_MAJOR=136,CONSOLE_MAJOR=4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";function unlessGone(read2){try{return read2()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
var readList=(pid2,name)=>(0,import_node_fs2.readFileSync)(`/proc/${pid2}/${name}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??
[],readOwnBytes=name=>(0,import_node_fs2.readFileSync)(`/proc/self/${name}`,"latin1").split("\0").slice(0,-1).map(text2=>Buffer.
from(text2,"latin1"));function statOf(pid2){let stat=(0,import_node_fs2.readFileSync)(`/proc/${pid2}/stat`,"utf8");return stat.
slice(stat.lastIndexOf(")")+2).split(" ")}function startTimes(pids){let times=new Map;for(let pid2 of pids){let fields=unlessGone(
()=>statOf(pid2));fields&&fields[0]!=="Z"&&times.set(pid2,`${fields[19]}`)}return times}var read=(pid2,isWanted=_fields=>!0)=>unlessGone(
()=>{let fields=statOf(pid2),[state,parent,group2,session,device,foreground]=fields;if(state==="Z"||!isWanted(fields))return;
let argv=readList(pid2,"cmdline");return{pid:pid2,parent:Number(parent),tty:ttyPath(Number(device)),group:Number(group2),
foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:Number(session)===pid2,argv,command:argv.join(" "),
started:`${fields[19]}`}}),get=pid2=>read(pid2),allPids=()=>(0,import_node_fs2.readdirSync)("/proc").flatMap(name=>/^\d+$/.
test(name)?Number(name):[]),list=()=>allPids().flatMap(pid2=>get(pid2)??[]);async function inForeground(tty){let hasKeyboard=([
,,group2,,device,foreground])=>group2===foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(pid2=>read(pid2,
hasKeyboard)??[]).sort((a,b)=>a.pid-b.pid)}function children(pid2){let tasks=`/proc/${pid2}/task`;return(0,import_node_fs2.existsSync)(
`${tasks}/${pid2}/children`)?(unlessGone(()=>(0,import_node_fs2.readdirSync)(tasks))??[]).flatMap(id=>unlessGone(()=>(0,import_node_fs2.readFileSync)(
`${tasks}/${id}/children`,"utf8").match(/\d+/g))??[]).flatMap(child=>get(Number(child))??[]):list().filter(({parent})=>parent===
pid2)}function socketsOf(pid2){let rows=(0,import_node_fs2.readFileSync)(`/proc/${pid2}/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf(pid2){let folder=`\
/proc/${pid2}/fd`,links=(0,import_node_fs2.readdirSync)(folder).flatMap(fd=>unlessGone(()=>(0,import_node_fs2.readlinkSync)(
`${folder}/${fd}`))??[]);if(!links.some(link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>(0,import_node_fs2.readlinkSync)(
`/proc/${pid2}/ns/net`))??`${pid2}`,sockets=tables.get(namespace)??socketsOf(pid2);return tables.set(namespace,sockets),
links.map(link=>sockets.get(link)??link)}return new Map(pids.map(pid2=>[pid2,unlessGone(()=>filesOf(pid2))??[]]))}function readCalls(pid2,except){
let callsOf=task=>Number(/^syscr: (\d+)/m.exec((0,import_node_fs2.readFileSync)(`${task}/io`,"utf8"))?.[1]),all=callsOf(
`/proc/${pid2}`);return except===void 0?all:(0,import_node_fs2.readdirSync)(`/proc/${pid2}/task`).map(id=>`/proc/${pid2}\
/task/${id}`).filter(task=>(0,import_node_fs2.readFileSync)(`${task}/comm`,"utf8").startsWith(except)).reduce((rest,task)=>rest-
callsOf(task),all)}var env=pid2=>unlessGone(()=>Object.fromEntries(readList(pid2,"environ").map(pair=>pair.split(/=(.*)/s)))),
bootId=()=>unlessGone(()=>(0,import_node_fs2.readFileSync)("/proc/sys/kernel/random/boot_id","utf8").trim());function space(){
let boot=bootId()?.slice(0,8);return boot?`${boot}-${unlessGone(()=>(0,import_node_fs2.readlinkSync)("/proc/self/ns/pid").
replace(/\D/g,""))??""}`:"local"}var procfs={get,isAlive:pid2=>(0,import_node_fs2.existsSync)(`/proc/${pid2}/cwd`),exists:pid2=>ownerOf(
pid2)!==void 0,startTimes,list,children,inForeground,program:pid2=>(0,import_node_fs2.existsSync)(`/proc/${pid2}/exe`)?`\
/proc/${pid2}/exe`:void 0,cwd:pid2=>unlessGone(()=>(0,import_node_fs2.readlinkSync)(`/proc/${pid2}/cwd`)),env,envs:pids=>new Map(
pids.map(pid2=>[pid2,env(pid2)]).filter(pair=>!!pair[1])),openFiles,descriptor:(pid2,fd)=>unlessGone(()=>(0,import_node_fs2.readlinkSync)(
`/proc/${pid2}/fd/${fd}`)),readCalls:(pid2,except)=>unlessGone(()=>readCalls(pid2,except)),bootId,space,openFilesLimit:pid2=>unlessGone(
()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.exec((0,import_node_fs2.readFileSync)(`/proc/${pid2}/limits`,"utf8"))?.
groups),rawStrings:()=>unlessGone(()=>({argv:readOwnBytes("cmdline"),env:readOwnBytes("environ")}))};var import_node_child_process2=require("node:child_process"),import_node_fs3=require("node:fs");var PROGRAM_TIMEOUT_MS=2e3,KEEP_ALIVE_MS=1e4,PACE_MS=1e3,OWN_BANNER_MS=300,LATE_BANNER_MS=5150,REPEAT_MS={running:9950,other:14950};var MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgi\
d","stat","tty","lstart","args"].flatMap(name=>["-o",`${name}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program,...args)=>(0,import_node_child_process2.spawnSync)(
program,args,optionsOfRun()).stdout??"",nameOf=(pid2,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid2}`,"-d",`${descriptor}`,
"-n","-P","-Fn"))?.[1];function isFile(path){try{return(0,import_node_fs3.statSync)(path).isFile()}catch{return!1}}function split(command2){
let words=command2.match(/\S+/g)??[],pathOf2=last2=>words.slice(0,last2+1).join(" "),last=command2.startsWith("/")?words.
slice(0,MAX_PATH_WORDS).findIndex((_,at)=>isFile(pathOf2(at))):0;return last>0?[pathOf2(last),...words.slice(last+1)]:words}
var parseRows=text2=>[...text2.matchAll(ROW)].flatMap(([,pid2,parent,group2,foreground,state="",name="",started="",args=""])=>{
if(state.startsWith("Z"))return[];let command2=args.replace(/^\(.*\)$/,""),tty=name.startsWith("?")?void 0:`/dev/${name}`;
return{pid:Number(pid2),parent:Number(parent),tty,group:Number(group2),foregroundGroup:Number(foreground)>0?Number(foreground):
void 0,isLeader:state.includes("s"),argv:split(command2),command:command2,started}}),get2=pid2=>parseRows(run("ps","-ww",
...COLUMNS,"-p",`${pid2}`))[0],inForeground2=tty=>new Promise((resolve2,reject)=>{(0,import_node_child_process2.execFile)(
"ps",["-ww",...COLUMNS,"-t",tty],optionsOfRun(),(error,stdout)=>{if(error&&error.code!==1)return reject(error);let rows=parseRows(
stdout).filter(({group:group2,foregroundGroup})=>group2===foregroundGroup);resolve2(rows.sort((a,b)=>a.pid-b.pid))})});function envs(pids){
if(pids.length===0)return new Map;let which=["-p",pids.join(",")],rows=run("ps",darwin?"-E":"e","-ww","-o","pid=","-o","\
args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),lines=new Map([...rows].map(([,pid2,line=""])=>[Number(pid2),line]));return new Map(
parseRows(run("ps","-ww",...COLUMNS,...which)).map(({pid:pid2,command:command2})=>{let pairs=(lines.get(pid2)??"").slice(
command2.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);return[pid2,Object.fromEntries([...pairs].map(([,name,value])=>[
name,value]))]}))}var ps={get:get2,isAlive:pid2=>ownerOf(pid2)==="user",exists:pid2=>ownerOf(pid2)!==void 0,startTimes(pids){
if(pids.length===0)return new Map;let which=pids.length===1?["-p",`${pids[0]}`]:["-A"],all=[...run("env","TZ=UTC0","LC_A\
LL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].map(([,pid2,started=""])=>[
Number(pid2),started.replace(/ +/g," ")]);return new Map(all.filter(([pid2])=>pids.includes(pid2)))},list:()=>parseRows(
run("ps","-A","-ww",...COLUMNS)),children:pid2=>ps.list().filter(({parent})=>parent===pid2),inForeground:inForeground2,program:pid2=>nameOf(
pid2,"txt"),cwd:pid2=>nameOf(pid2,"cwd"),env:pid2=>envs([pid2]).get(pid2),envs,openFiles(pids){let sets=(pids.length>0?run(
"lsof","-b","-w","-n","-P","-Fn","-p",pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[Number.parseInt(
set,10),set.match(/(?<=^n).*/gm)??[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},bootId:()=>{},
space};var processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,{isAlive}=processes;var import_node_fs4=require("node:fs");function logLine(now,who,text2){let plain2=text2.replace(new RegExp("\\p{Cc}","gu"),char=>`\\u${char.charCodeAt(0).toString(
16).padStart(4,"0")}`);return`${new Date(now).toISOString()} ${who} ${plain2}
`}var flag=import_node_fs4.constants.O_WRONLY|import_node_fs4.constants.O_APPEND|import_node_fs4.constants.O_CREAT|import_node_fs4.constants.
O_NONBLOCK;function createLog(file,who){return text2=>{if(file)try{(0,import_node_fs4.appendFileSync)(file,logLine(Date.
now(),who,text2),{mode:384,flag})}catch{}}}var isOutcome=activity=>activity!==void 0&&activity.state!=="running"&&activity.state!=="waiting";var describe=activity=>activity?[activity.state,activity.reason,activity.message].filter(Boolean).join(" "):"cleared";var util_exports={};__export(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,
Class:()=>Class,NUMBER_FORMAT_RANGES:()=>NUMBER_FORMAT_RANGES,aborted:()=>aborted,allowsEval:()=>allowsEval,assert:()=>assert,
assertEqual:()=>assertEqual,assertIs:()=>assertIs,assertNever:()=>assertNever,assertNotEqual:()=>assertNotEqual,assignProp:()=>assignProp,
attachSchema:()=>attachSchema,base64ToUint8Array:()=>base64ToUint8Array,base64urlToUint8Array:()=>base64urlToUint8Array,
cached:()=>cached,captureStackTrace:()=>captureStackTrace,cleanEnum:()=>cleanEnum,cleanRegex:()=>cleanRegex,clone:()=>clone,
cloneDef:()=>cloneDef,codePointLength:()=>codePointLength,constantCatch:()=>constantCatch,createTransparentProxy:()=>createTransparentProxy,
defineLazy:()=>defineLazy,defineLazyInternal:()=>defineLazyInternal,derived:()=>derived,esc:()=>esc,escapeRegex:()=>escapeRegex,
explicitlyAborted:()=>explicitlyAborted,extend:()=>extend,finalizeIssue:()=>finalizeIssue,floatSafeRemainder:()=>floatSafeRemainder,
getElementAtPath:()=>getElementAtPath,getEnumValues:()=>getEnumValues,getLengthableOrigin:()=>getLengthableOrigin,getParsedType:()=>getParsedType,
getSizableOrigin:()=>getSizableOrigin,hexToUint8Array:()=>hexToUint8Array,hide:()=>hide,installLazyProp:()=>installLazyProp,
isObject:()=>isObject,isPlainObject:()=>isPlainObject,issue:()=>issue,joinValues:()=>joinValues,jsonStringifyReplacer:()=>jsonStringifyReplacer,
members:()=>members,merge:()=>merge,mergeDefs:()=>mergeDefs,normalizeParams:()=>normalizeParams,nullish:()=>nullish,numKeys:()=>numKeys,
objectClone:()=>objectClone,omit:()=>omit,optionalKeys:()=>optionalKeys,own:()=>own,parsedType:()=>parsedType,partial:()=>partial,
pick:()=>pick,prefixIssues:()=>prefixIssues,primitiveTypes:()=>primitiveTypes,promiseAllObject:()=>promiseAllObject,propertyKeyTypes:()=>propertyKeyTypes,
randomString:()=>randomString,rawShape:()=>rawShape,required:()=>required,safeExtend:()=>safeExtend,shallowClone:()=>shallowClone,
sizeCaps:()=>sizeCaps,slugify:()=>slugify,stringifyPrimitive:()=>stringifyPrimitive,toZod:()=>toZod,uint8ArrayToBase64:()=>uint8ArrayToBase64,
uint8ArrayToBase64url:()=>uint8ArrayToBase64url,uint8ArrayToHex:()=>uint8ArrayToHex,unwrapMessage:()=>unwrapMessage});function assertEqual(val){return val}function assertNotEqual(val){return val}function toZod(){return schema=>schema}function assertIs(_arg){}
function assertNever(_x){throw new Error("Unexpected value in exhaustive check")}function assert(_){}function getEnumValues(entries){
let numericValues=Object.values(entries).filter(v=>typeof v=="number");return Object.entries(entries).filter(([k,_])=>numericValues.
indexOf(+k)===-1).map(([_,v])=>v)}function joinValues(array2,separator="|"){return array2.map(val=>stringifyPrimitive(val)).
join(separator)}function jsonStringifyReplacer(_,value){return typeof value=="bigint"?value.toString():value}var Cached=class{constructor(getter){
this._getter=getter,this._value=void 0}get value(){let getter=this._getter;return getter!==void 0&&(this._value=getter(),
this._getter=void 0),this._value}};function cached(getter){return new Cached(getter)}function nullish(input){return input==
null}function cleanRegex(source){let start=source.startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;
return source.slice(start,end)}function floatSafeRemainder(val,step){let ratio=val/step,roundedRatio=Math.round(ratio),tolerance=4*
Number.EPSILON*Math.max(Math.abs(ratio),1);return Math.abs(ratio-roundedRatio)<tolerance?0:ratio-roundedRatio}var EVALUATING=Symbol(
"evaluating");function defineLazy(object2,key,getter){let value;Object.defineProperty(object2,key,{get(){if(value!==EVALUATING)
return value===void 0&&(value=EVALUATING,value=getter()),value},set(v){Object.defineProperty(object2,key,{value:v})},configurable:!0})}
function objectClone(obj){return Object.create(Object.getPrototypeOf(obj),Object.getOwnPropertyDescriptors(obj))}function assignProp(target,prop,value){
Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}function rawShape(def){let desc=Object.
getOwnPropertyDescriptor(def,"shape");return desc?.get?desc.get.raw:desc?.value}function sourceShape(schema){return rawShape(
schema._zod.def)??schema._zod.def.shape}function deferProp(target,key,getter){Object.defineProperty(target,key,{get(){let value=getter();
return assignProp(this,key,value),value},enumerable:!0,configurable:!0})}function putProp(target,key,value){key in target?
assignProp(target,key,value):target[key]=value}function mirrorShape(target,source,keys,wrap){let raw=sourceShape(source);
for(let key of keys){let desc=Object.getOwnPropertyDescriptor(raw,key);desc.enumerable&&(desc.get?deferProp(target,key,()=>{
let value=source._zod.def.shape[key];return wrap?wrap(value,key):value}):putProp(target,key,wrap?wrap(desc.value,key):desc.
value))}}function mirrorProps(target,source){for(let key of Reflect.ownKeys(source)){let desc=Object.getOwnPropertyDescriptor(
source,key);desc.enumerable&&(desc.get?deferProp(target,key,()=>source[key]):putProp(target,key,desc.value))}}function mergeDefs(...defs){
let mergedDescriptors={};for(let def of defs){let descriptors=Object.getOwnPropertyDescriptors(def);Object.assign(mergedDescriptors,
descriptors)}return Object.defineProperties({},mergedDescriptors)}function cloneDef(schema){return mergeDefs(schema._zod.
def)}function getElementAtPath(obj,path){return path?path.reduce((acc,key)=>acc?.[key],obj):obj}function promiseAllObject(promisesObj){
let keys=Object.keys(promisesObj),promises=keys.map(key=>promisesObj[key]);return Promise.all(promises).then(results=>{let resolvedObj={};
for(let i=0;i<keys.length;i++)resolvedObj[keys[i]]=results[i];return resolvedObj})}function randomString(length=10){let chars="\
abcdefghijklmnopqrstuvwxyz",str="";for(let i=0;i<length;i++)str+=chars[Math.floor(Math.random()*chars.length)];return str}
function esc(str){return JSON.stringify(str)}function slugify(input){return input.toLowerCase().trim().replace(/[^\w\s-]/g,
"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:
(..._args)=>{};function isObject(data){return typeof data=="object"&&data!==null&&!Array.isArray(data)}var allowsEval=cached(
()=>{if(globalConfig.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let F=Function;
return new F(""),!0}catch{return!1}});function isPlainObject(o){if(isObject(o)===!1)return!1;let ctor=o.constructor;if(ctor===
void 0||typeof ctor!="function")return!0;let prot=ctor.prototype;return!(isObject(prot)===!1||Object.prototype.hasOwnProperty.
call(prot,"isPrototypeOf")===!1)}function shallowClone(o){return isPlainObject(o)?{...o}:Array.isArray(o)?[...o]:o instanceof
Map?new Map(o):o instanceof Set?new Set(o):o}function numKeys(data){let keyCount=0;for(let key in data)Object.prototype.
hasOwnProperty.call(data,key)&&keyCount++;return keyCount}var getParsedType=data=>{let t=typeof data;switch(t){case"unde\
fined":return"undefined";case"string":return"string";case"number":return Number.isNaN(data)?"nan":"number";case"boolean":
return"boolean";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.
isArray(data)?"array":data===null?"null":data.then&&typeof data.then=="function"&&data.catch&&typeof data.catch=="functi\
on"?"promise":typeof Map<"u"&&data instanceof Map?"map":typeof Set<"u"&&data instanceof Set?"set":typeof Date<"u"&&data instanceof
Date?"date":typeof File<"u"&&data instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${t}`)}},propertyKeyTypes=new Set(
["string","number","symbol"]),primitiveTypes=new Set(["string","number","bigint","boolean","symbol","undefined"]);function escapeRegex(str){
return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.
def);return(!def||params?.parent)&&(cl._zod.parent=inst),cl}function normalizeParams(_params){let params=_params;if(!params)
return{};if(typeof params=="string")return{error:()=>params};if(params?.message!==void 0){if(params?.error!==void 0)throw new Error(
"Cannot specify both `message` and `error` params");params.error=params.message}return delete params.message,typeof params.
error=="string"?{...params,error:()=>params.error}:params}function createTransparentProxy(getter){let target;return new Proxy(
{},{get(_,prop,receiver){return target??(target=getter()),Reflect.get(target,prop,receiver)},set(_,prop,value,receiver){
return target??(target=getter()),Reflect.set(target,prop,value,receiver)},has(_,prop){return target??(target=getter()),Reflect.
has(target,prop)},deleteProperty(_,prop){return target??(target=getter()),Reflect.deleteProperty(target,prop)},ownKeys(_){
return target??(target=getter()),Reflect.ownKeys(target)},getOwnPropertyDescriptor(_,prop){return target??(target=getter()),
Reflect.getOwnPropertyDescriptor(target,prop)},defineProperty(_,prop,descriptor){return target??(target=getter()),Reflect.
defineProperty(target,prop,descriptor)}})}function stringifyPrimitive(value){return typeof value=="bigint"?value.toString()+
"n":typeof value=="string"?`"${value}"`:`${value}`}function optionalKeys(shape){return Object.keys(shape).filter(k=>shape[k].
_zod.optin!==void 0&&shape[k]._zod.optout==="optional")}var NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.
MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("922337\
2036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function pick(schema,mask){let currDef=schema._zod.def,
checks=currDef.checks;if(checks&&checks.length>0)throw new Error(".pick() cannot be used on object schemas containing re\
finements");let newShape={};return mirrorShape(newShape,schema,maskedKeys(schema,mask)),clone(schema,mergeDefs(currDef,{
shape:newShape,checks:[]}))}function maskedKeys(schema,mask){let raw=sourceShape(schema),keys=[];for(let key of Reflect.
ownKeys(mask)){if(!Object.getOwnPropertyDescriptor(raw,key)?.enumerable)throw new Error(`Unrecognized key: "${String(key)}\
"`);mask[key]&&keys.push(key)}return keys}function omit(schema,mask){let currDef=schema._zod.def,checks=currDef.checks;if(checks&&
checks.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let omitted=new Set(maskedKeys(
schema,mask)),newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)).filter(key=>!omitted.has(
key))),clone(schema,mergeDefs(currDef,{shape:newShape,checks:[]}))}function extend(schema,shape){if(!isPlainObject(shape))
throw new Error("Invalid input to extend: expected a plain object");let checks=schema._zod.def.checks;if(checks&&checks.
length>0){let existingShape=sourceShape(schema);for(let key of Reflect.ownKeys(shape))if(Object.getOwnPropertyDescriptor(
existingShape,key)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeE\
xtend()` instead.")}return clone(schema,mergeDefs(schema._zod.def,{shape:extended(schema,shape)}))}function extended(schema,shape){
let newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema))),mirrorProps(newShape,shape),newShape}
function safeExtend(schema,shape){if(!isPlainObject(shape))throw new Error("Invalid input to safeExtend: expected a plai\
n object");return clone(schema,mergeDefs(schema._zod.def,{shape:extended(schema,shape)}))}function merge(a,b){if(!b?._zod?.
def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(a.
_zod.def.checks?.length)throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExte\
nd() instead.");let newShape={};mirrorShape(newShape,a,Reflect.ownKeys(sourceShape(a))),mirrorShape(newShape,b,Reflect.ownKeys(
sourceShape(b)));let def=mergeDefs(a._zod.def,{shape:newShape,get catchall(){return b._zod.def.catchall},checks:b._zod.def.
checks??[]});return clone(a,def)}function partial(Class2,schema,mask,name="partial"){let checks=schema._zod.def.checks;if(checks&&
checks.length>0)throw new Error(`.${name}() cannot be used on object schemas containing refinements`);let selected=mask?
new Set(maskedKeys(schema,mask)):void 0,newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)),
Class2&&((value,key)=>selected&&!selected.has(key)?value:new Class2({type:"optional",innerType:value}))),clone(schema,mergeDefs(
schema._zod.def,{shape:newShape,checks:[]}))}function required(Class2,schema,mask){let selected=mask?new Set(maskedKeys(
schema,mask)):void 0,newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(schema)),(value,key)=>selected&&
!selected.has(key)?value:new Class2({type:"nonoptional",innerType:value})),clone(schema,mergeDefs(schema._zod.def,{shape:newShape}))}
function aborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==
!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.
length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function prefixIssues(path,issues){return issues.map(iss=>{var _a2;
return(_a2=iss).path??(_a2.path=[]),iss.path.unshift(path),iss})}function unwrapMessage(message){return typeof message==
"string"?message:message?.message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??[]){let d=ch._zod.def;
if(!/_(length|size)$|_equals$/.test(d.check))break;let max=d.maximum??d.length??d.size;max>=0&&caps.push([max,ch])}return caps}
function attachSchema(issues,start,inst){var _a2;for(let i=start;i<issues.length;i++)(_a2=issues[i]).schema??(_a2.schema=
inst)}function finalizeIssue(iss,ctx,config2){var _a2;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.
has("$ZodCheck")?(_a2=iss).schema??(_a2.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.
schema?._zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(
schemaError?.(iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.
localeError?.(iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k===
"input"||k==="__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&(full.
input=iss.input),full}function getSizableOrigin(input){return input instanceof Set?"set":input instanceof Map?"map":input instanceof
File?"file":"unknown"}var highSurrogate=/[\uD800-\uDBFF]/;function codePointLength(str){let units=str.length;if(!highSurrogate.
test(str))return units;let count=units;for(let i=0;i<units-1;i++)(str.charCodeAt(i)&64512)===55296&&(str.charCodeAt(i+1)&
64512)===56320&&(count--,i++);return count}function getLengthableOrigin(input){return Array.isArray(input)?"array":typeof input==
"string"?"string":"unknown"}function parsedType(data){let t=typeof data;switch(t){case"number":return Number.isNaN(data)?
"nan":"number";case"object":{if(data===null)return"null";if(Array.isArray(data))return"array";let obj=data;if(obj&&Object.
getPrototypeOf(obj)!==Object.prototype&&"constructor"in obj&&obj.constructor)return obj.constructor.name}}return t}function issue(...args){
let[iss,input,inst]=args;return typeof iss=="string"?{message:iss,code:"custom",input,inst}:{...iss}}function cleanEnum(obj){
return Object.entries(obj).filter(([k,_])=>Number.isNaN(Number.parseInt(k,10))).map(el=>el[1])}function base64ToUint8Array(base64){
let binaryString=atob(base64),bytes=new Uint8Array(binaryString.length);for(let i=0;i<binaryString.length;i++)bytes[i]=binaryString.
charCodeAt(i);return bytes}function uint8ArrayToBase64(bytes){let binaryString="";for(let i=0;i<bytes.length;i++)binaryString+=
String.fromCharCode(bytes[i]);return btoa(binaryString)}function base64urlToUint8Array(base64url){let base64=base64url.replace(
/-/g,"+").replace(/_/g,"/"),padding="=".repeat((4-base64.length%4)%4);return base64ToUint8Array(base64+padding)}function uint8ArrayToBase64url(bytes){
return uint8ArrayToBase64(bytes).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function hexToUint8Array(hex){let cleanHex=hex.
replace(/^0x/,"");if(cleanHex.length%2!==0)throw new Error("Invalid hex string length");let bytes=new Uint8Array(cleanHex.
length/2);for(let i=0;i<cleanHex.length;i+=2)bytes[i/2]=Number.parseInt(cleanHex.slice(i,i+2),16);return bytes}function uint8ArrayToHex(bytes){
return Array.from(bytes).map(b=>b.toString(16).padStart(2,"0")).join("")}var Class=class{constructor(..._args){}};function members(proto,table){
for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.defineProperty(proto,key,{...desc,
enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){return Object.defineProperty(
inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){return own(inst,key,value,!1)}
function derived(computes,table){for(let key in computes){let compute=computes[key];Object.defineProperty(table,key,{configurable:!0,
enumerable:!0,get(){return own(this,key,compute(this))},set(value){own(this,key,value)}})}return table}function defineBound(proto,key,fn){
Object.defineProperty(proto,key,{configurable:!0,get(){return this==null?fn:own(this,key,fn.bind(this))},set(value){own(
this,key,value)}})}function claim(inst,sentinel){let proto=Object.getPrototypeOf(inst);return sentinel in proto?void 0:proto}
var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(inst,key,compute){let proto=Object.
getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=inst._zod,Object.
defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(
this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,
value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(this,key,{configurable:!0,
writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,key);proto&&Object.defineProperty(
proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(
this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,
key,{configurable:!0,writable:!0,enumerable,value})}})}var CONSTANT_CATCH="~constantCatch";function constantCatch(value){
let fn=()=>value;return fn[CONSTANT_CATCH]=!0,fn}var _a;var _zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(Definition){let E=_E;
if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=0}catch{return _E=null,new Definition}
try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name,initializer2,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,
initialized=protoMembers&&new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.
value=new Internals(def);try{Object.defineProperty(inst,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.
add(name),initializer2(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,
up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own2;initialized.has(target)||(initialized.
add(target),members(target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(
proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.Parent??Object;class Definition extends Parent{}
Object.defineProperty(Definition,"name",{value:name});function _(def){let inst=params?.Parent?newError(Definition):this;
init(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)fn();inst._zod.deferred=void 0}let pp=globalThis.
__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(
_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name)}),Object.
defineProperty(_,"name",{value:name}),_}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsyn\
c() instead.")}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.__zod_globalConfig;function config(newConfig){
return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}function _getMessage(){let internals=this._zod;return internals.message??(internals.message=JSON.stringify(internals.def,
jsonStringifyReplacer,2)),internals.message}function _setMessage(value){this._zod.message=value}var _messageDesc={get:_getMessage,
set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([
Object.prototype,Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.value=def,Object.defineProperty(
inst,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",_messageDesc);let proto=Object.
getPrototypeOf(inst);_installedToString.has(proto)||(_installedToString.add(proto),Object.defineProperty(proto,"toString",
{configurable:!0,enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(this,"toString",{value,configurable:!0,
writable:!0}),value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0})}}))},$ZodError=$constructor(
"$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});var _parse=_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run(
{value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError;if(result.issues.length){let e=new(_params?.
Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,_params?.callee??fn),e}return result.
value};return fn},parse=_parse($ZodRealError),_parseAsync=_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{
..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise&&(result=await result),
result.issues.length){let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(
e,params?.callee??fn),e}return result.value};return fn},parseAsync=_parseAsync($ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError;
return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse($ZodRealError);
function failure(Err,issues,ctx){let error;return{success:!1,get error(){return error||(error=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error},set error(e){error=e,issues=void 0,ctx=void 0}}}var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);return result instanceof Promise&&
(result=await result),result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync(
$ZodRealError);var anyString=/^[\s\S]{0,}$/;var number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{var _a2;inst._zod??(inst._zod={}),inst._zod.def=def,(_a2=inst._zod).
onattach??(_a2.onattach=[])});var _whenHasLength=payload=>{let val=payload.value;return!nullish(val)&&val.length!==void 0},numericOriginMap={number:"n\
umber",bigint:"bigint",object:"date"},$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,
def);let origin=numericOriginMap[typeof def.value];inst._zod.check=payload=>{(def.inclusive?payload.value<=def.value:payload.
value<def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin,code:"too_big",maximum:typeof def.
value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),
$ZodCheckGreaterThan=$constructor("$ZodCheckGreaterThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin=numericOriginMap[typeof def.
value];inst._zod.check=payload=>{(def.inclusive?payload.value>=def.value:payload.value>def.value)||payload.issues.push({
origin:numericOriginMap[typeof payload.value]??origin,code:"too_small",minimum:typeof def.value=="object"?def.value.getTime():
def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}});var $ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(inst,def)=>{$ZodCheck.init(inst,def),def.format=def.format||
"float64";let isInt=def.format?.includes("int"),origin=isInt?"int":"number",[minimum,maximum]=NUMBER_FORMAT_RANGES[def.format];
inst._zod.check=payload=>{let input=payload.value;if(isInt){if(!Number.isInteger(input)){payload.issues.push({expected:origin,
format:def.format,code:"invalid_type",continue:!1,input,inst});return}if(!Number.isSafeInteger(input)){input>0?payload.issues.
push({input,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin,
inclusive:!0,continue:!def.abort}):payload.issues.push({input,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Int\
egers must be within the safe integer range.",inst,origin,inclusive:!0,continue:!def.abort});return}}input<minimum&&payload.
issues.push({origin:"number",input,code:"too_small",minimum,inclusive:!0,inst,continue:!def.abort}),input>maximum&&payload.
issues.push({origin:"number",input,code:"too_big",maximum,inclusive:!0,inst,continue:!def.abort})}});var $ZodCheckMinLength=$constructor("$ZodCheckMinLength",(inst,def)=>{var _a2;$ZodCheck.init(inst,def),(_a2=inst._zod.def).
when??(_a2.when=_whenHasLength),inst._zod.check=payload=>{let input=payload.value,units=input.length;if((typeof input=="\
string"&&units>=def.minimum&&units<def.minimum*2?codePointLength(input):units)>=def.minimum)return;let origin=getLengthableOrigin(
input);payload.issues.push({origin,code:"too_small",minimum:def.minimum,inclusive:!0,input,inst,continue:!def.abort})}});var $ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a2,_b;$ZodCheck.init(inst,def),def.pattern?
(_a2=inst._zod).check??(_a2.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push(
{origin:"string",code:"invalid_format",format:def.format,input:payload.value,...def.pattern?{pattern:def.pattern.toString()}:
{},inst,continue:!def.abort})}):(_b=inst._zod).check??(_b.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{
$ZodCheckStringFormat.init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&
payload.issues.push({origin:"string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),
inst,continue:!def.abort})}});var version={major:4,minor:6,patch:7};var $ZodType=$constructor("$ZodType",(inst,def)=>{var _a2;inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||
{},inst._zod.version=version;let defChecks=inst._zod.def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??
[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn of ch._zod.onattach)fn(inst);if(checks.length===
0)(_a2=inst._zod).deferred??(_a2.deferred=[]),inst._zod.deferred?.push(()=>{inst._zod.run=inst._zod.parse});else{let runChecks=(payload,checks2,ctx)=>{
if(payload.memo)return payload;let isAborted=aborted(payload),asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(
payload)||!ch._zod.def.when(payload))continue}else if(isAborted)continue;let currLen=payload.issues.length,_=ch._zod.check(
payload);if(_ instanceof Promise&&ctx?.async===!1)throw new $ZodAsyncError;if(asyncResult||_ instanceof Promise)asyncResult=
(asyncResult??Promise.resolve()).then(async()=>{await _,payload.issues.length!==currLen&&(attachSchema(payload.issues,currLen,
inst),isAborted||(isAborted=aborted(payload,currLen)))});else{if(payload.issues.length===currLen)continue;attachSchema(payload.
issues,currLen,inst),isAborted||(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},
handleCanaryResult=(canary,payload,ctx)=>{if(aborted(canary))return canary.aborted=!0,canary;let checkResult=runChecks(payload,
checks,ctx);if(checkResult instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError;return checkResult.then(checkResult2=>inst.
_zod.parse(checkResult2,ctx))}return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)return inst.
_zod.parse(payload,ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,
skipChecks:!0});return canary instanceof Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(
canary,payload,ctx)}let result=inst._zod.parse(payload,ctx);if(result instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError;
return result.then(result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~standard"(){return hide(
this,"~standard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.
issues.length?{issues:r.issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};async function validateAsync(inst,value){
let ctx={async:!0};return toStandardResult(await inst._zod.run({value,issues:[]},ctx),ctx)}function standardProps(inst){
return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},ctx);if(!(r instanceof Promise))return toStandardResult(
r,ctx)}catch{}return validateAsync(inst,value)},vendor:"zod",version:1}}var $ZodString=$constructor("$ZodString",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)try{payload.
value=String(payload.value)}catch{}return typeof payload.value=="string"||payload.issues.push({expected:"string",code:"i\
nvalid_type",input:payload.value,inst}),payload}});var $ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=number,inst._zod.parse=(payload,_ctx)=>{
if(def.coerce)try{payload.value=Number(payload.value)}catch{}let input=payload.value;if(typeof input=="number"&&!Number.
isNaN(input)&&Number.isFinite(input))return payload;let received=typeof input=="number"?Number.isNaN(input)?"NaN":Number.
isFinite(input)?void 0:String(input):void 0;return payload.issues.push({expected:"number",code:"invalid_type",input,inst,
...received?{received}:{}}),payload}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(inst,def)=>{$ZodCheckNumberFormat.
init(inst,def),$ZodNumber.init(inst,def)}),$ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{$ZodType.init(inst,def),inst.
_zod.pattern=boolean,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.value=!!payload.value}catch{}let input=payload.
value;return typeof input=="boolean"||payload.issues.push({expected:"boolean",code:"invalid_type",input,inst}),payload}});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(
c=>c[0])),parse3=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.
direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){let start=payload.
issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,inst),payload}}
return parse3(payload,ctx)}}var arraySize=input=>Array.isArray(input)?input.length:-1;function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(...prefixIssues(index,result.issues)),
final.value[index]=result.value}var $ZodArray=$constructor("$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!Array.isArray(input))return payload.
issues.push({expected:"array",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(inst,payload,Array(
input.length),ctx):Array(input.length);let proms=[],abortEarly=ctx?.abortEarly;for(let i=0;i<input.length;i++){let item=input[i],
result=def.element._zod.run({value:item,issues:[]},ctx);if(result instanceof Promise)proms.push(result.then(result2=>handleArrayResult(
result2,payload,i)));else if(handleArrayResult(result,payload,i),abortEarly&&result.issues.length!==0&&aborted(result))break}
return proms.length?Promise.all(proms).then(()=>payload):payload},capSize(inst,arraySize)});function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent=key in input,isOptionalOut=optout==="optional";if(!(!isPresent&&isOptionalOut&&optin==="optional")){if(result.
issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent)return;final.issues.push(...prefixIssues(key,result.issues))}
if(!isPresent&&optin===void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,
path:[key]});return}result.value===void 0?(isPresent||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.
value[key]=result.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(def){let keys=Object.keys(def.shape),ownSymbols=Object.
getOwnPropertySymbols(def.shape),symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,
...symbolKeys]:keys;for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid elem\
ent at key "${String(k)}": expected a Zod schema`);let okeys=optionalKeys(def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(
keys),numKeys:keys.length,optionalKeys:new Set(okeys)}}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){
let unrecognized=[],keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.
optout,seen=0;for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen))break;seen=payload.
issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);continue}if(t==="nev\
er"){unrecognized.push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof Promise?proms.push(
r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,key,input,optin,optout)}
return unrecognized.length&&payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,inst,continue:!0}),proms.
length?Promise.all(proms).then(()=>payload):payload}var $ZodObject=$constructor("$ZodObject",(inst,def)=>{$ZodType.init(
inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){let get3=()=>{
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
!0):proms.length?Promise.all(proms).then(()=>payload):payload}});function handleUnionResults(results,final,inst,ctx){for(let result of results)if(result.issues.length===0)return final.value=
result.value,final;let nonaborted=results.filter(r=>!aborted(r));return nonaborted.length===1?(final.value=nonaborted[0].
value,nonaborted[0]):(final.issues.push({code:"invalid_union",input:final.value,inst,errors:results.map(result=>result.issues.
map(iss=>finalizeIssue(iss,ctx,config())))}),final)}var $ZodUnion=$constructor("$ZodUnion",(inst,def)=>{$ZodType.init(inst,
def),defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":zod.def.options.
some(o=>o._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(inst,"optout",zod=>zod.def.options.some(o=>o._zod.optout===
"optional")?"optional":void 0),defineLazyInternal(inst,"values",zod=>{if(zod.def.options.every(o=>o._zod.values))return new Set(
zod.def.options.flatMap(option=>Array.from(option._zod.values)))}),defineLazyInternal(inst,"pattern",zod=>{if(zod.def.options.
every(o=>o._zod.pattern)){let patterns=zod.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${patterns.map(p=>cleanRegex(
p.source)).join("|")})$`)}});let first=def.options.length===1?def.options[0]._zod.run:null;inst._zod.parse=(payload,ctx)=>{
if(first)return first(payload,ctx);let async=!1,results=[];for(let option of def.options){let result=option._zod.run({value:payload.
value,issues:[]},ctx);if(result instanceof Promise)results.push(result),async=!0;else{if(result.issues.length===0)return result;
results.push(result)}}return async?Promise.all(results).then(results2=>handleUnionResults(results2,payload,inst,ctx)):handleUnionResults(
results,payload,inst,ctx)}});function discriminatorMap(def){let map=new Map;for(let option of def.options){let values=option._zod.propValues?.[def.discriminator];
if(!values||values.size===0)throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}\
"`);for(let value of values)if(map.has(value)){if(value!==void 0)throw new Error(`Duplicate discriminator value "${String(
value)}"`);map.set(value,null)}else map.set(value,option)}return map}var $ZodDiscriminatedUnion=$constructor("$ZodDiscri\
minatedUnion",(inst,def)=>{def.inclusive=!1,$ZodUnion.init(inst,def);let _super=inst._zod.parse;defineLazyInternal(inst,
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
value.keys()).filter(value2=>disc.value.get(value2)!==null),input,path:[def.discriminator],inst}),payload)}});var $ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(
values);inst._zod.values=valuesSet,defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).
filter(k=>propertyKeyTypes.has(typeof k));return new RegExp(patternValues.length?`^(${patternValues.map(o=>escapeRegex(o.
toString())).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.has(
input)||payload.issues.push({code:"invalid_value",values,input,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",
(inst,def)=>{$ZodType.init(inst,def);let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pat\
tern",zod=>{let vals=zod.def.values;return new RegExp(vals.length?`^(${vals.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(
o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return values.
has(input)||payload.issues.push({code:"invalid_value",values:def.values,input,inst}),payload}});function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.value,payload}var $ZodOptional=$constructor(
"$ZodOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin===
"defaulted"?"defaulted":"optional"),inst._zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.
innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.
def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.
value,issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(
payload,result)}return def.innerType._zod.run(payload,ctx)}});var $ZodNullable=$constructor("$ZodNullable",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.
def.innerType._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.def.innerType._zod.optout),defineLazyInternal(inst,"\
pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)}|nul\
l)$`):void 0}),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values?new Set([...zod.def.innerType._zod.values,
null]):void 0),inst._zod.parse=(payload,ctx)=>payload.value===null?payload:def.innerType._zod.run(payload,ctx)});function handleCatchResult(payload,result,def,ctx){return result.issues.length?(payload.value=def.catchValue({...result,
value:payload.value,error:{issues:result.issues.map(iss=>finalizeIssue(iss,ctx,config()))},input:payload.value}),payload):
(payload.value=result.value,result.memo&&(payload.memo=!0),payload)}var $ZodCatch=$constructor("$ZodCatch",(inst,def)=>{
$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"opt\
ional"),defineLazyInternal(inst,"optout",zod=>zod.def.innerType._zod.optout),defineLazyInternal(inst,"values",zod=>zod.def.
innerType._zod.values),inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward")return def.innerType._zod.run(payload,
ctx);let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);return result instanceof Promise?result.then(
result2=>handleCatchResult(payload,result2,def,ctx)):handleCatchResult(payload,result,def,ctx)}});var $ZodCustom=$constructor("$ZodCustom",(inst,def)=>{$ZodCheck.init(inst,def),$ZodType.init(inst,def),inst._zod.parse=(payload,_)=>payload,
inst._zod.check=payload=>{let input=payload.value,r=def.fn(input);if(r instanceof Promise)return r.then(r2=>handleRefineResult(
r2,payload,input,inst));handleRefineResult(r,payload,input,inst)}});function handleRefineResult(result,payload,input,inst){
if(!result){let _iss={code:"custom",input,inst,path:[...inst._zod.def.path??[]],continue:!inst._zod.def.abort};inst._zod.
def.params&&(_iss.params=inst._zod.def.params),payload.issues.push(issue(_iss))}}function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class2,params){return new Class2(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class2,params){return new Class2(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}function _int32(Class2,params){return new Class2({type:"number",check:"number_format",abort:!1,format:"int32",...normalizeParams(
params)})}function _boolean(Class2,params){return new Class2({type:"boolean",...normalizeParams(params)})}function _lte(value,params){return new $ZodCheckLessThan({check:"less_than",...normalizeParams(params),value,inclusive:!0})}function _gt(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!1})}
function _gte(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!0})}function _positive(params){return _gt(0,params)}function _minLength(minimum,params){return new $ZodCheckMinLength({check:"min_length",...normalizeParams(params),minimum})}function _regex(pattern,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),
pattern})}function _refine(Class2,fn,_params){return new Class2({type:"custom",check:"custom",fn,...normalizeParams(_params)})}var ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error("Uninitialized schema in ZodMiniTy\
pe.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){return this.check},set with(value){own(this,"\
with",value)},parse(data,params){return parse(this,data,params,{callee:this.parse})},parseAsync(data,params){return parseAsync(
this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(this,data,params)},safeParseAsync(data,params){
return safeParseAsync(this,data,params)},check(...checks){let def=this.def;return this.clone({...def,checks:[...def.checks??
[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){
return clone(this,_def,params)},brand(){return this},register(reg,meta2){return reg.add(this,meta2),this},apply(fn,...args){
return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor("ZodMiniString",(inst,def)=>{$ZodString.init(
inst,def),ZodMiniType.init(inst,def)});function string2(params){return _string(ZodMiniString,params)}var ZodMiniNumber=$constructor("ZodMiniNumber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});function number2(params){
return _number(ZodMiniNumber,params)}var ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(inst,def)=>{$ZodNumberFormat.
init(inst,def),ZodMiniNumber.init(inst,def)});function int32(params){return _int32(ZodMiniNumberFormat,params)}var ZodMiniBoolean=$constructor("ZodMiniBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});function boolean2(params){
return _boolean(ZodMiniBoolean,params)}var ZodMiniArray=$constructor("ZodMiniArray",(inst,def)=>{$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});function array(element,params){
return new ZodMiniArray({type:"array",element,...normalizeParams(params)})}var ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(
inst,"shape",self=>self._zod.def.shape,!1)});function object(shape,params){let def={type:"object",shape:shape??{},...normalizeParams(
params)};return new ZodMiniObject(def)}var ZodMiniDiscriminatedUnion=$constructor("ZodMiniDiscriminatedUnion",(inst,def)=>{$ZodDiscriminatedUnion.init(inst,def),
ZodMiniType.init(inst,def)});function discriminatedUnion(discriminator,options,params){return new ZodMiniDiscriminatedUnion(
{type:"union",options,discriminator,...normalizeParams(params)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=
[...inst._zod.values]});function _enum(values,params){let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[
v,v])):values;return new ZodMiniEnum({type:"enum",entries,...normalizeParams(params)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});function literal(value,params){
return new ZodMiniLiteral({type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}var ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});
function optional(innerType){return new ZodMiniOptional({type:"optional",innerType})}var ZodMiniNullable=$constructor("ZodMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)});
function nullable(innerType){return new ZodMiniNullable({type:"nullable",innerType})}function nullish2(innerType){return optional(
nullable(innerType))}var ZodMiniCatch=$constructor("ZodMiniCatch",(inst,def)=>{$ZodCatch.init(inst,def),ZodMiniType.init(inst,def)});function _catch(innerType,catchValue){
return new ZodMiniCatch({type:"catch",innerType,catchValue:typeof catchValue=="function"?catchValue:util_exports.constantCatch(
catchValue)})}var ZodMiniCustom=$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)});function refine(fn,_params={}){return _refine(ZodMiniCustom,fn,_params)}var PROTOCOL="dirigo.activity",VERSION=2,MAX_BODY_BYTES=255,MAX_ID_BYTES=16,STATES=["running","waiting","completed","fai\
led","interrupted"],REASONS=["permission","question","plan","auth","rate_limit","error"],encoder=new TextEncoder,byteLength=text2=>encoder.
encode(text2).length,sourceSchema=string2().check(_regex(/^[a-z0-9._-]{1,32}$/,'must be 1 to 32 of a-z, 0-9, ".", "_" an\
d "-"')),idSchema=optional(string2().check(refine(text2=>byteLength(text2)<=MAX_ID_BYTES,`must be at most ${MAX_ID_BYTES}\
 bytes`))),header={protocol:literal(PROTOCOL),version:literal(VERSION),source:sourceSchema},packetSchema=discriminatedUnion(
"operation",[object({...header,operation:literal("set"),state:_enum(STATES),presentation:_enum(["markOnly","markAndNotif\
y"]),message:optional(string2()),reason:optional(_enum(REASONS)),id:idSchema}),object({...header,operation:literal("clea\
r"),id:idSchema})]);var serialize=value=>JSON.stringify(value).replace(/[;\x7f-\x9f]/g,char=>`\\u${char.charCodeAt(0).toString(16).padStart(
4,"0")}`);function fit(packet){if(packet.operation==="clear"||packet.message===void 0)return packet;let room=MAX_BODY_BYTES-
byteLength(serialize({...packet,message:""}));if(room<0)return{...packet,message:void 0};let message="";for(let char of packet.
message){if(room-=byteLength(serialize(char))-2,room<0)break;message+=char}return{...packet,message}}function encode2(packet){
let body=serialize(fit(packetSchema.parse(packet)));if(byteLength(body)>MAX_BODY_BYTES)throw new RangeError(`The packet \
is over ${MAX_BODY_BYTES} bytes once its id is escaped. Use an id with fewer special characters.`);return`\x1B]777;notify;${PROTOCOL}\
;${body}\x07`}var wrapForTmux=sequence=>`\x1BPtmux;${sequence.replaceAll("\x1B","\x1B\x1B")}\x1B\\`;var UNKNOWN_SOURCE="unknown";var isLive=state=>state==="running"||state==="waiting",TAB_ORDER=["waiting","running","failed","completed","interrupted"],
rankOf2=state=>TAB_ORDER.indexOf(isLive(state)?state:"failed");function mostUrgent(marks){let best;for(let mark of marks)
(!best||rankOf2(mark.state)<=rankOf2(best.state))&&(best=mark);return best}function remember(records,key,value){records.
delete(key),records.set(key,value),records.size>64&&records.delete(records.keys().next().value)}function forget(records,matches){
for(let[key,value]of records)matches(value,key)&&records.delete(key)}function createScanner(handlers){let decoder=new TextDecoder("utf-8",{ignoreBOM:!0}),encoder2=new TextEncoder,payload=new Uint8Array(
4096),state="ground",length=0,previous=0,code=0,start=0,isWanted=()=>handlers.codes?.includes(code)??!0;function dispatch(){
length===0||!isWanted()||(length>4096?handlers.oversized?.(code):handlers.osc(code,start?decoder.decode(payload.subarray(
start,length)):""))}function inCode(byte){let digit=byte-48;digit>=0&&digit<=9&&length<9?code=code*10+digit:byte===59&&length>
0&&isWanted()?start=length+1:byte!==194&&(state="ground")}function afterEscape(byte){if(isSkipped(byte))return;let complete=state===
"closing"&&byte===92;state=byte===93?"osc":"ground",complete?dispatch():byte===99&&handlers.reset?.(),length=0,previous=
0,code=0,start=0}function inOsc(byte){previous===194&&byte>127&&byte<160?(state="ground",length--,byte===156&&dispatch()):
previous===194&&start===0?state=byte===27?"escape":"ground":byte>=32?(start===0&&inCode(byte),length<4096&&(payload[length]=
byte),length++):byte===27?state="closing":(byte===7||byte===24||byte===26)&&(state="ground",byte===7&&dispatch()),previous=
byte}return{write(chunk){let bytes=typeof chunk=="string"?encoder2.encode(chunk):chunk,bracket=-1,ris=-1;for(let at=0;at<
bytes.length;at++)state==="ground"&&(bracket<at&&(bracket=find(bytes,93,at)),ris<at&&(ris=find(bytes,99,at)),at=Math.min(
bracket,ris),followsEscape(bytes,at)&&(state="escape"),state==="ground"||at===bytes.length)||(state==="osc"?inOsc(bytes[at]):
afterEscape(bytes[at]))}}}var isSkipped=byte=>byte===127||byte<32&&byte!==24&&byte!==26;function find(bytes,byte,from){let at=bytes.
indexOf(byte,from);return at<0?bytes.length:at}function followsEscape(bytes,at){for(let back=at-1;back>=0&&isSkipped(bytes[back]);back--)
if(bytes[back]===27)return!0;return!1}var SOURCES=new Map([["claude-code","claude"],["grok-build","grok"]]),STATES2={working:"running",blocked:"waiting",done:"\
completed",error:"failed"},OWN_PREFIX="dirigo/";function sourcesAbove(records,id){if(id===""||id.startsWith(OWN_PREFIX))
return[];let parentId=id.slice(0,Math.max(0,id.lastIndexOf("/"))),parent=records.get(parentId);return[...parent?[parent.
source]:[],...sourcesAbove(records,parentId)]}function sourceOf(records,{app,id}){return app?SOURCES.get(app)??app.toLowerCase().
replaceAll("+","-"):sourcesAbove(records,id).find(source=>source!==UNKNOWN_SOURCE)??records.get(id)?.source??UNKNOWN_SOURCE}
function stateWhenIdle(id,source,before){if(!(source==="opencode"&&!id.startsWith(OWN_PREFIX)))return isLive(before)||before===
"interrupted"?"interrupted":void 0}function applyReport(records,report){let{id,kind}=report;if(report.state==="clear"){forget(
records,(_,key)=>id===""||key===id||key.startsWith(`${id}/`));return}let source=sourceOf(records,report),last=records.get(
id),before=last?.source===source?last.mark?.state:void 0,state=report.state==="idle"?stateWhenIdle(id,source,before):STATES2[report.
state],reason=state==="waiting"&&(kind==="permission"||kind==="question")?kind:void 0,mark=state&&(isLive(state)||!sourcesAbove(
records,id).includes(source))?{source,state,reason,via:"program-status",notify:!1}:void 0;remember(records,id,{source,mark})}
function marksOf(records){let marks=new Map;for(let{source,mark}of records.values())mark&&marks.set(source,mostUrgent([marks.
get(source)??mark,mark])??mark);return marks.values()}var BUSY={source:UNKNOWN_SOURCE,state:"running",via:"progress",notify:!1},keyOf=({source,id})=>`${source} ${id??""}`;function createFacts(){
let packets=new Map,statuses=new Map,plugins=new Map,busy=!1;function drop(matches){forget(packets,({state})=>matches(state));
for(let record of statuses.values())record.mark&&matches(record.mark.state)&&(record.mark=void 0)}return{packet({source,
id,operation,state,presentation,message,reason}){for(let record of statuses.values())record.source===source&&(record.mark=
void 0);let key=keyOf({source,id});if(operation==="clear"||!state)return void packets.delete(key);remember(packets,key,{
source,id:id||void 0,state,reason,message,via:"packet",notify:presentation==="markAndNotify"}),remember(plugins,source,!0)},
status(report){let source=sourceOf(statuses,report);report.state==="clear"&&report.id===""&&plugins.delete(source),report.
state!=="clear"&&plugins.has(source)?remember(statuses,report.id,{source}):applyReport(statuses,report),statuses.get(report.
id)?.mark&&packets.delete(keyOf({source}))},progress(isBusy){busy=isBusy},end(){drop(isLive),forget(statuses,({mark})=>!mark),
plugins.clear(),busy=!1},dismiss:()=>drop(state=>!isLive(state)),marks(){let marks=[...packets.values(),...marksOf(statuses)];
return marks.length===0&&plugins.size===0&&busy?[BUSY]:marks}}}var lenient=schema=>_catch(optional(schema),void 0),receivedSchema=object({protocol:literal(PROTOCOL),version:literal(VERSION),
source:sourceSchema,id:idSchema,operation:_enum(["set","clear"]),state:lenient(_enum(STATES)),presentation:lenient(string2()),
message:lenient(string2()),reason:lenient(_enum(REASONS))});function readPacket(title,body){let json;try{json=JSON.parse(
body)}catch{return body.startsWith("{")&&(title===PROTOCOL||body.includes(`"protocol":"${PROTOCOL}"`))?"unreadable":"not\
 a packet"}return json?.protocol!==PROTOCOL?"not a packet":receivedSchema.safeParse(json).data??"unreadable"}var PROGRAM_STATUS_REPLY="\x1B]7501;?\x1B\\",STATES3=["idle","working","blocked","done","error","clear"],NAME=/^[\w.+-]{1,32}$/,
VALUE=/^[\w.,+/=-]*$/,MAX_DATA_BYTES=4087,MAX_KEY_BYTES=16,MAX_APP_BYTES=32,MAX_ID_BYTES2=128,MAX_ID_DEPTH=8,MAX_TITLE_BYTES=192,
MAX_MSG_BYTES=2048;function isId(id){let names=id.split("/");return id.length<=MAX_ID_BYTES2&&names.length<=MAX_ID_DEPTH&&
names.every(name=>NAME.test(name))}function isText(value,maxBytes){try{let bytes=Uint8Array.from(atob(value),char=>char.
charCodeAt(0));return bytes.length<=maxBytes&&!new RegExp("\\p{Cc}","u").test(new TextDecoder("utf-8",{fatal:!0}).decode(
bytes))}catch{return!1}}var encodedLength=bytes=>4*Math.ceil(bytes/3);function isAllowed(key,value){switch(key){case"id":
return isId(value);case"app":return byteLength(value)<=MAX_APP_BYTES;case"title":return byteLength(value)<=encodedLength(
MAX_TITLE_BYTES);case"msg":return byteLength(value)<=encodedLength(MAX_MSG_BYTES);default:return byteLength(key)<=MAX_KEY_BYTES}}
function readProgramStatus(data){if(byteLength(data)>MAX_DATA_BYTES)return;let pairs=new Map;for(let pair of data.split(
":")){let equals=pair.indexOf("=");if(equals<0)continue;let key=pair.slice(0,equals).trim(),value=pair.slice(equals+1).trim();
if(!isAllowed(key,value))return;VALUE.test(value)&&pairs.set(key,value)}let state=STATES3.find(name=>name===pairs.get("s\
tate"));if(!state||!isText(pairs.get("title")??"",MAX_TITLE_BYTES)||!isText(pairs.get("msg")??"",MAX_MSG_BYTES))return;let app=NAME.
exec(pairs.get("app")??"")?.[0],report={state,id:pairs.get("id")??"",app,kind:pairs.get("kind")},operation=pairs.get("di\
rigo");return!operation||!app||report.id?report:{...report,id:`dirigo/${app}`,state:operation==="clear"?"clear":state}}var TRACKED_CODES=[9,133,777,7501];function isSame(before,after){return!before||!after?before===after:before.state!==after.
state||keyOf(before)!==keyOf(after)?!1:before.via!==after.via?!after.notify:before.reason===after.reason&&before.message===
after.message&&before.notify===after.notify}function createTracker(listener=()=>{}){let facts=createFacts(),shown=new Map,
mark;function publish(){let events=[],next=new Map(facts.marks().map(record=>[keyOf(record),record]));for(let[key,{source,
id,via}]of shown)next.has(key)||(shown.delete(key),events.push({type:"change",source,id,state:"cleared",via,notify:!1}));
for(let[key,record]of next)isSame(shown.get(key),record)||(shown.delete(key),events.push({type:"change",...record})),shown.
set(key,record);let before=mark;mark=mostUrgent(shown.values()),isSame(before,mark)||events.push({type:"mark",mark});for(let event of events)
listener(event)}function notify2(data){let[,title,body=""]=/^notify;([^;]*)(?:;(.*))?$/s.exec(data)??[];if(title===void 0)
return!1;let packet=readPacket(title,body);return packet==="not a packet"?listener({type:"notification",title,body}):packet!==
"unreadable"&&facts.packet(packet),packet!=="not a packet"}function status(data){let report=readProgramStatus(data);report?
facts.status(report):data==="?"&&listener({type:"query",reply:PROGRAM_STATUS_REPLY})}function osc(code,data){let consumed=code===
7501;if(code===777)consumed=notify2(data);else if(code===7501)status(data);else if(code===133&&/^A(;|$)/.test(data))facts.
end();else if(code===9&&/^4(;|$)/.test(data))facts.progress(/^4;[13](;|$)/.test(data));else if(code===9)listener({type:"\
notification",body:data});else return!1;return publish(),consumed}function reset(){facts=createFacts(),publish()}return{
get mark(){return mark},write:createScanner({codes:TRACKED_CODES,osc,reset}).write,osc,reset,end(){facts.end(),publish()},
dismiss(){facts.dismiss(),publish()}}}var paneOf=env2=>env2.TMUX?/^%\d{1,9}$/.exec(env2.TMUX_PANE??"")?.[0]:void 0;function announcementOf(env2){let[version2="",
...flags]=(env2.LC_DIRIGO_ACTIVITY??"").split(",").map(part=>part.trim());return{asked:Number.parseInt(version2,10)>=2,paced:flags.
includes("paced"),byTmux:flags.includes("tmux")}}var isIterm=env2=>env2.TERM_PROGRAM?env2.TERM_PROGRAM==="iTerm.app":env2.
LC_TERMINAL==="iTerm2",keepsUserVars=env2=>env2.TERM==="xterm-kitty"||env2.TERM==="wezterm"||env2.TERM_PROGRAM==="WezTer\
m"||isIterm(env2),isAtLeast=(version2,first)=>/^\d/.test(version2??"")&&`${version2}`.localeCompare(first,"en",{numeric:!0})>=
0,isVsCode=env2=>env2.TERM_PROGRAM==="vscode",itermVersion=env2=>env2.TERM_PROGRAM_VERSION??env2.LC_TERMINAL_VERSION,showsItermStatus=env2=>isIterm(
env2)&&isAtLeast(itermVersion(env2),"3.7");function drawsProgress(env2){return env2.TERM==="xterm-kitty"?!1:isVsCode(env2)?
!0:isIterm(env2)?isAtLeast(itermVersion(env2),"3.6.6"):env2.TERM_PROGRAM==="ghostty"?isAtLeast(env2.TERM_PROGRAM_VERSION,
"1.2"):env2.TERM_PROGRAM==="WezTerm"?isAtLeast(env2.TERM_PROGRAM_VERSION,"20250301"):!env2.TERM_PROGRAM&&(!!env2.WT_SESSION||
isAtLeast(env2.PTYXIS_VERSION,"48"))}var mayBeFarFromTmux=env2=>/^(tmux|screen|xterm$)/.test(env2.TERM??""),printsUnknownSequences=env2=>env2.
TERM==="linux"||env2.TERM==="dumb"||Number.parseInt(env2.VTE_VERSION??"",10)<5400;var OUTPUT_NAMES=["packet","tmux","program-status","user-var","progress","status"],namesIn=env2=>env2.DIRIGO_OUTPUTS?.toLowerCase().
match(/[^,\s]+/g)??[],isOverridden=env2=>namesIn(env2).length>0,unknownOutputs=env2=>namesIn(env2).filter(name=>name!=="\
off"&&!OUTPUT_NAMES.some(known=>known===name)).map(name=>({problem:`DIRIGO_OUTPUTS: unknown output "${name}"`,advice:`Us\
e ${OUTPUT_NAMES.join(", ")} or off`}));function named(env2,log){for(let{problem,advice:advice2}of unknownOutputs(env2))
log(`${problem}. ${advice2}`);let names=namesIn(env2);return names.includes("off")?[]:OUTPUT_NAMES.filter(name=>names.includes(
name))}function defaults({env:env2,native=[]}){let direct=!env2.TMUX&&!env2.ZELLIJ&&!env2.STY,inTmux=paneOf(env2)!==void 0,
isLost=!announcementOf(env2).asked&&mayBeFarFromTmux(env2),sendsOwnStatus=native.includes("program-status")&&!isLost,wanted={
packet:direct&&announcementOf(env2).asked,tmux:inTmux,"program-status":inTmux||!env2.TMUX&&!env2.STY&&!sendsOwnStatus&&!printsUnknownSequences(
env2),"user-var":direct&&keepsUserVars(env2),progress:direct&&drawsProgress(env2)&&(isVsCode(env2)||!native.includes("pr\
ogress")),status:!0};return OUTPUT_NAMES.filter(name=>wanted[name])}function chooseOutputs(agent,log){let names=isOverridden(
agent.env)?named(agent.env,log):defaults(agent);return log(names.length>0?`outputs ${names.join(",")}`:"no output: DIRIG\
O_OUTPUTS chooses none"),names}var PHRASES={running:"Running",waiting:"Waiting for approval",question:"Waiting for an answer",completed:"Completed",failed:"\
Failed",interrupted:"Interrupted"};function packetOf(agent,activity){let header2={protocol:PROTOCOL,version:VERSION,source:agent.
source,id:paneOf(agent.env)};if(!activity)return encode2({...header2,operation:"clear"});let{state,reason}=activity,banner=agent.
wantsBanner&&(state==="completed"||state==="failed");return encode2({...header2,operation:"set",state,presentation:banner?
"markAndNotify":"markOnly",message:activity.message??PHRASES[reason==="question"?reason:state],reason})}var GOLDEN_RATIO=(1+Math.sqrt(5))/2,MAX_BODY_BYTES2=255;function offsetOf(place=""){let[,machine="",number3]=/^(\S+)\s+\D*(\d+)\s*$/.
exec(place)??[],first=[...machine].reduce((hash,char)=>(hash*31+char.charCodeAt(0))%1000003,0),turns=number3?(first+Number(
number3))*GOLDEN_RATIO:Math.random();return Math.floor(turns%1*PACE_MS)}function timesOf(state,now,offset){let hasBanner=state!==
void 0&&state!=="running",from=hasBanner?now+OWN_BANNER_MS:now,until=from+REPEAT_MS[state==="running"?state:"other"],pause=state===
"waiting"?now+LATE_BANNER_MS:until,times=hasBanner?[]:[now];for(let time3=from+PACE_MS-(from-offset+PACE_MS)%PACE_MS;time3<
until;time3+=PACE_MS)(time3<pause||time3>=pause+PACE_MS)&&times.push(time3);return times}function withNonce(packet,nonce){
let longer=`${packet.slice(0,-2)},"nonce":"${nonce}"}`;return new TextEncoder().encode(longer.slice(longer.indexOf("{"))).
length>MAX_BODY_BYTES2?packet:`${longer}\x07`}function pacedOutput(agent,host){let nonce=Math.random().toString(36).slice(
2,7),offset=offsetOf(),packet="",times=[];return{async open(){offset=offsetOf(await host.place?.()),host.log(`paced at ${offset}\
 ms past each second`)},show(activity){packet=withNonce(packetOf(agent,activity),nonce),times=timesOf(activity?.state,host.
clock.now(),offset)},nextRepeat:()=>times[0],repeat(){return times.shift(),host.write(packet)},close:()=>times.length>0?
host.write(packet):void 0}}var STATES4={running:"working",waiting:"blocked",completed:"done",failed:"error",interrupted:"idle"},MAX_MESSAGE_CHARS=512;
function encodeMessage(message){let plain2=[...message.replace(new RegExp("\\p{Cc}","gu")," ")].slice(0,MAX_MESSAGE_CHARS).
join("");return btoa(String.fromCharCode(...new TextEncoder().encode(plain2)))}function addressOf({source,env:env2,native=[]},activity){
let pane=paneOf(env2)?.slice(1),[state,app]=[activity&&STATES4[activity.state],`app=${source}`];if(!pane&&!native.includes(
"program-status")&&!native.includes("root-record"))return[`state=${state??"idle"}`,app,`dirigo=${state?"set":"clear"}`];
let id=`id=${["dirigo",source,pane].filter(Boolean).join("/")}`;return state?[`state=${state}`,id,app]:["state=clear",id]}
function programStatusOf(agent,activity){let pairs=addressOf(agent,activity);return activity?.state==="waiting"&&activity.
reason&&pairs.push(`kind=${activity.reason==="question"?"question":"permission"}`),activity?.message&&pairs.push(`msg=${encodeMessage(
activity.message)}`),`\x1B]7501;${pairs.join(":")}\x1B\\`}var BARS={running:"3",waiting:"4;100",failed:"2;100"},sequenceOf=(bar="0")=>`\x1B]9;4;${bar}\x07`;function progressOutput(host){
let bar;return{show(activity){return bar=activity&&BARS[activity.state],host.write(sequenceOf(bar))},nextRepeat:()=>bar?
host.clock.now()+KEEP_ALIVE_MS:void 0,repeat:()=>host.write(sequenceOf(bar)),async close(keep){bar&&keep==="outcome"&&await host.
write(sequenceOf())}}}var MAX_WAITING=8;function openQueue(name,output,{clock:clock2,log}){let waiting=[],last=Promise.resolve(),closed,cancelRepeat;
function enqueue(call){cancelRepeat?.();let done=last.then(call).then(()=>last===done&&!closed?planRepeat():void 0).catch(
error=>log(`${name} failed: ${error}`));return last=done,done}function planRepeat(){let time3=output.nextRepeat?.();time3!==
void 0&&(cancelRepeat=clock2.after(Math.max(0,time3-clock2.now()),()=>{enqueue(()=>output.repeat?.())}))}function showNext(){
let next=waiting.shift();if(next&&(waiting.length===0||clock2.now()-next.at<1e3))return output.show(next.activity)}return output.
open&&enqueue(output.open),{show(activity){closed||(waiting.push({activity,at:clock2.now()})>MAX_WAITING?waiting.shift():
enqueue(showNext))},close(keep){return output.stop?.(),closed??=enqueue(()=>output.close?.(keep)),closed}}}var joinQueues=queues=>({
show(activity){for(let queue of queues)queue.show(activity)},async close(keep){await Promise.all(queues.map(queue=>queue.
close(keep)))}});var ITERM_STATUS={running:"status=Working;indicator=#5f87ff",waiting:"status=Waiting;indicator=#ffaf00",completed:"statu\
s=Work done;indicator=#00af5f",failed:"status=Error while working;indicator=#ff5f5f",interrupted:"status=Idle (interrupt\
ed);indicator=#9e9e9e"},setUserVar=(name,value="")=>`\x1B]1337;SetUserVar=${name}=${btoa(value)}\x07`;function userVarsOf({
source,env:env2,native},activity){let vars=setUserVar("dirigo_source",activity&&source)+setUserVar("dirigo_state",activity?.
state);return!showsItermStatus(env2)||native?.includes("iterm-status")?vars:`${vars}\x1B]21337;${activity?ITERM_STATUS[activity.
state]:"status=;indicator="}\x07`}function openInBand(names,agent,host){let once=sequenceOf2=>({show:activity=>host.write(sequenceOf2(agent,activity))}),outputs={
packet:()=>announcementOf(agent.env).paced?pacedOutput(agent,host):once(packetOf),"program-status":()=>once(programStatusOf),
"user-var":()=>once(userVarsOf),progress:()=>progressOutput(host)};return joinQueues(names.map(name=>openQueue(name,outputs[name](),
host)))}var MAX_CHANGES=16,fileSafe=text2=>text2.replace(/[^\w.-]/g,"_");function statusOutput(agent,store,{clock:clock2,log},hasTab){
let{source,env:env2,record={}}=agent,{key,shared,pid:pid2=agent.pid,owner=agent.pid}=record,id=fileSafe([source,!shared&&
pid2,key].filter(Boolean).join("-")),name=`${!shared&&agent.pid||0}.${id}.json`,opened=clock2.now(),origin,changes=[],canIdle=hasTab&&
!shared;function save(finished){if(!origin)return;let{cwd=origin.cwd,tty=origin.tty}=record,pane=record.pane??(tty&&paneOf(
env2)),socket=pane&&env2.TMUX?.replace(/(,[^,]*){2}$/,""),stored={...origin,id,source,pid:pid2,owner:owner??origin.writer,
cwd,tty,pane,socket,opened,finished,changes};return store.save(name,JSON.stringify(stored))}function change(state,reason){
let since=Math.max(clock2.now(),(changes.at(-1)?.since??0)+1);return changes=[...changes.filter(earlier=>since-earlier.since<
2e3),{state,reason,since}].slice(-MAX_CHANGES),save()}function remove2(){return changes=[],store.save(name,void 0)}return{
async open(){let{isTool,...found}=await store.open(owner,!hasTab&&!key);if(isTool)return log("no record: this agent is a\
nother agent's tool");origin=found;let earlier=store.load?.(name);earlier&&earlier.started===found.started&&earlier.boot===
found.boot?changes=earlier.changes:canIdle&&await change(null)},show(activity){if(!activity)return canIdle?change(null):
remove2();let{state,reason}=activity,last=changes.at(-1);if(isOutcome(activity)||state!==last?.state||reason!==last.reason)
return change(state,reason)},stop(){canIdle=!1},close(keep){let state=changes.at(-1)?.state;if(state===null&&keep!=="all")
return remove2();if(keep==="outcome"&&state&&isOutcome({state}))return save(!0)}}}var batch=commands4=>commands4.flatMap(command2=>[";",...command2]).slice(1),script=commands4=>commands4.map(words=>words.
map(word=>/^[\w@-]+$/.test(word)?word:`'${word}'`).join(" ")).join(" ; ");function patientTmux({tmux:tmux2,clock:clock2,
log}){let isStopped=!1;async function ask3(args){for(;;){let start=clock2.now(),[result]=await Promise.allSettled([tmux2(
args)]),isLate=clock2.now()-start>PROGRAM_TIMEOUT_MS/2;if(result.status==="fulfilled"&&(result.value||!isLate))return result.
value;if(result.status==="rejected"&&!isLate)throw result.reason;if(isStopped)throw new Error("tmux did not answer in ti\
me");log("tmux does not answer, and is asked again")}}function stop(){isStopped=!0}return{ask:ask3,stop}}var MARKS="#{?@dirigo_seen,1,}#{s/[^a-z0-9 <>._-]+//:@dirigo_marks}",FIELDS=["state","source","since","pid","reason"];function parseMarks(text2){
return[...text2.matchAll(/<(.) (\w+) ([^ ]+) (\d+) (\d*) (\w*)>/g)].flatMap(([,letter,name,source="",since,pid2,reason])=>{
let state=TAB_ORDER.find(known=>known===name);if(!state)return[];let seen=isOutcome({state})&&(letter==="s"||text2.startsWith(
"1"));return{state,source,since:Number(since),pid:Number(pid2)||void 0,reason:reason||void 0,seen}})}var rankOf3=({state,
seen})=>TAB_ORDER.indexOf(state)+(seen?TAB_ORDER.length:0),textOf=mark=>`<${mark.seen?"s":mark.state[0]} ${FIELDS.map(field=>mark[field]).
join(" ")}>`;function commandsFor(pane,{marks,news}){let sorted=marks.toSorted((a,b)=>rankOf3(a)-rankOf3(b)),[list2,[first]]=[
sorted.map(textOf).join(""),sorted],set=(name,value)=>value?["set","-pqt",pane,`@dirigo_${name}`,`${value}`]:["set","-pq\
ut",pane,`@dirigo_${name}`];return{commands:[set("marks",list2),...FIELDS.map(field=>set(field,first?.[field])),...news?
[set("change",`${news.state} ${news.source}`),set("change",void 0)]:[],set("seen",first?.seen?1:void 0)],stored:`${first?.
seen?1:""}${list2}`}}function editorOf(tmux2,pane){let known="";return async edit=>{for(;;){let{commands:commands4,stored}=commandsFor(
pane,edit(parseMarks(known))),present=`#{pane_id}:${MARKS}`,branches=[[...commands4,["display","-p","stored"]],[["displa\
y","-pt",pane,present]]].map(script),answer=await tmux2(["if","-Ft",pane,`#{==:${present},${pane}:${known}}`,...branches]),
[,id,marks=stored]=/^(%\d+):(.*)/.exec(answer)??[];if(known=marks,id!==pane)return}}}var seeMark=(tmux2,pane,source)=>editorOf(
tmux2,pane)(marks=>({marks:marks.map(mark=>mark.source===source&&isOutcome({state:mark.state})?{...mark,seen:!0}:mark)}));function withReport(marks,{source,pid:pid2},activity,now){let others=marks.filter(mark2=>mark2.source!==source);if(!activity)
return{marks:others};let{state,reason}=activity,goesOn=isOutcome(activity)?void 0:marks.find(mark2=>mark2.source===source&&
mark2.state===state),mark={state,source,since:goesOn?.since??Math.floor(now/1e3),pid:pid2,reason};return{marks:[...others,
mark],news:goesOn?void 0:mark}}function tmuxOutput(pane,agent,host){let{ask:ask3,stop}=patientTmux(host),edit=editorOf(ask3,
pane),hasMark=!1;return{show(activity){hasMark=activity!==void 0;let now=host.clock.now();return edit(marks=>withReport(
marks,agent,activity,now))},stop,async close(keep){keep!=="outcome"||!hasMark||!agent.pid||await edit(marks=>({marks:marks.
map(mark=>mark.source===agent.source?{...mark,pid:void 0}:mark)}))}}}var NOTIFIES="#{?@dirigo_fault,,#{?@dirigo_script,#{m/r:^(on|9|777|99)$,#{@dirigo_notify}},}}",PANES="#{W:#{P:#{pane_id}\
 }}",CLIENT=`#{?client_control_mode,,client #{client_pid} #{client_tty} #{client_termname}|${PANES}}`;async function listClients(tmux2,...first){
let server=["display","-p",`notifies ${NOTIFIES}`],printed=await tmux2(batch([...first,["list-clients","-F",CLIENT],server])),
clients=[...printed.matchAll(/^client (\d+) (\/dev\/[\w/]+) (.*)\|(.*)$/gm)].map(([,pid2,tty="",term="",panes=""])=>({pid:Number(
pid2),tty,term,panes:panes.split(" ")})),notifies=/^notifies 1$/m.test(printed);return{clients,notifies,printed}}function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).data}catch{return}}var OUTER_OUTPUTS=["packet","program-status"],outputsOfClient=env2=>OUTER_OUTPUTS.filter(name=>name==="packet"?announcementOf(
env2).asked:!printsUnknownSequences(env2));var MAX_MESSAGE_CHARS2=512,sentSchema=object({activity:object({state:_enum(STATES),reason:optional(_enum(REASONS)),message:optional(
string2())}),terminals:array(object({pid:number2(),tty:string2(),outputs:array(_enum(OUTER_OUTPUTS))}))});function encode3({
activity:{state,reason,message},terminals}){let activity={state,reason,message:message&&[...message].slice(0,MAX_MESSAGE_CHARS2).
join("")};return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify({activity,terminals}))))}function decode2(text2){
if(!(!/^[A-Za-z0-9+/]+={0,2}$/.test(text2)||text2.length%4>0))return parseJson(sentSchema,new TextDecoder().decode(Uint8Array.
from(atob(text2),char=>char.charCodeAt(0))))}var sentOption=(pane,source)=>`@dirigo_sent_${pane.slice(1)}_${source}`,storeSent=(option,sent)=>sent?
["set","-s",option,encode3(sent)]:["set","-squ",option],parseSent=options=>[...options.matchAll(/^(@dirigo_sent_(\d+)_(\S+)) (\S+)$/gm)].
flatMap(([,option="",id,source="",text2=""])=>{let sent=decode2(text2);return sent?{option,pane:`%${id}`,source,text:text2,
sent}:[]});function tmuxAttachedOutput(pane,agent,host){let{ask:ask3,stop}=patientTmux(host),option=sentOption(pane,agent.source),opened=new Map;
async function open({pid:pid2,tty,term},notifies){let{LC_DIRIGO_ACTIVITY,VTE_VERSION}=await host.attached?.variablesOf(pid2)??
{},env2={...agent.env,TERM:term,LC_DIRIGO_ACTIVITY,VTE_VERSION},outputs=outputsOfClient(env2);host.log(`outputs for ${tty}\
 ${outputs.join(",")}`);let place=opened.size===0?host.place:void 0,wantsBanner=agent.wantsBanner&&!notifies,write=sequences=>host.
attached?.write(tty,sequences),queue=openInBand(outputs,{...agent,env:env2,wantsBanner},{...host,place,write}),entry={terminal:{
pid:pid2,tty,outputs},queue};return opened.set(pid2,entry),entry}let showing=({clients})=>clients.filter(({panes})=>panes.
includes(pane)),pidsOf=listing=>`${showing(listing).map(({pid:pid2})=>pid2)}`;async function note(activity,listing){let terminals=[];
for(let client of showing(listing))terminals.push((opened.get(client.pid)??await open(client,listing.notifies)).terminal);
let next=await listClients(ask3,storeSent(option,{activity,terminals}));return pidsOf(next)===pidsOf(listing)?next:note(
activity,next)}return{async show(activity){let listing=activity?await note(activity,await listClients(ask3)):await listClients(
ask3,["show","-sq",option],storeSent(option,void 0)),noted=parseSent(listing.printed).flatMap(({sent})=>sent.terminals);
for(let client of listing.clients)!opened.has(client.pid)&&noted.some(({pid:pid2})=>pid2===client.pid)&&await open(client,
listing.notifies);for(let[pid2,{queue}]of opened)showing(listing).some(client=>client.pid===pid2)||(listing.clients.some(
client=>client.pid===pid2)&&queue.show(void 0),opened.delete(pid2),queue.close());for(let client of showing(listing))(opened.
get(client.pid)??await open(client,listing.notifies)).queue.show(activity)},stop,async close(keep){await Promise.all([...opened.
values()].map(({queue})=>queue.close(keep)))}}}var IS_READ="#{?pane_pipe,#{?@dirigo_piped,read,},}";function tmuxReaderOutput(pane,agent,host,direct){let format=`${IS_READ}\
 #{?#{m:* ${agent.source} *,#{@dirigo_marks}},marked,}`,{ask:ask3,stop}=patientTmux(host),showsDirectly=!1;return{async show(activity){
let answer=await ask3(["display-message","-p","-t",pane,format]).catch(()=>""),isRead=answer.includes("read");(activity?
!isRead:showsDirectly||!isRead&&answer.includes("marked"))&&direct.show(activity),showsDirectly=activity!==void 0&&!isRead,
isRead&&await host.write(packetOf(agent,activity))},stop,close:direct.close}}function openOnTab(names,agent,host){let pane=paneOf(agent.env),queues=[];if(names.includes("tmux")&&(pane?queues.push(openQueue(
"tmux",tmuxOutput(pane,agent,host),host)):host.log("tmux skipped: TMUX and TMUX_PANE name no pane")),pane&&!isOverridden(
agent.env))queues.push(openQueue("tmux-attached",tmuxAttachedOutput(pane,agent,host),host));else{let write=sequences=>host.
write(agent.env.TMUX?wrapForTmux(sequences):sequences),inBand=names.filter(name=>name!=="tmux"&&name!=="status");queues.
push(openInBand(inBand,agent,{...host,write}))}return queues}function openOutputs(agent,host,hasTab=!0){let names=chooseOutputs(
agent,host.log),queues=hasTab?openOnTab(names,agent,host):[];names.includes("status")&&host.records&&queues.push(openQueue(
"status",statusOutput(agent,host.records,host,hasTab),host));let direct=joinQueues(queues),pane=paneOf(agent.env);return!agent.
defersToReader||!pane||!hasTab||isOverridden(agent.env)?direct:openQueue("tmux-reader",tmuxReaderOutput(pane,agent,host,
direct),host)}var holdOf=activity=>activity?.holdMs??(isOutcome(activity)?100:0);function createSettler(clock2,emit,shown){let wanted=shown,
since=0,cancel;function flush(){cancel?.(),cancel=void 0,describe(wanted)!==describe(shown)&&(shown=wanted,emit(shown))}
function propose(activity){let repeated=describe(activity)===describe(wanted),holdMs=holdOf(activity),isSameHold=repeated&&
holdMs===holdOf(wanted);wanted=activity,holdMs===0?flush():isSameHold||(repeated||(since=clock2.now()),cancel?.(),cancel=
clock2.after(Math.max(0,since+holdMs-clock2.now()),flush))}return{propose,flush}}function createReporter(agent,host,{shown,hasTab,onShow}={}){let outputs=openOutputs(agent,host,hasTab),settler=createSettler(
host.clock,activity=>{host.log(`show ${describe(activity)}`),outputs.show(activity),onShow?.(activity)},shown),latest=shown,
closing;return{report(activity){closing||(latest=activity,settler.propose(activity))},close({keep}={}){return closing||(host.
log(`close ${JSON.stringify({keep})}`),keep==="all"||keep==="outcome"&&isOutcome(latest)?settler.flush():settler.propose(
void 0),closing=outputs.close(keep),closing)}}}var import_node_fs5=require("node:fs"),import_node_os2=require("node:os"),import_node_path3=require("node:path"),import_promises=require("node:timers/promises");var MAX_TIME=864e13,text=optional(string2()),pid=optional(int32().check(_positive())),time2=number2().check(_gte(0),_lte(
MAX_TIME)),changeSchema=object({state:nullable(_enum(STATES)),reason:optional(string2().check(_regex(/^\w+$/))),since:time2}),
recordSchema=object({id:string2(),source:sourceSchema,pid,owner:pid,started:text,boot:text,launcher:pid,writer:pid,name:text,
cwd:text,tty:text,pane:text,socket:text,opened:time2,finished:optional(boolean2()),changes:array(changeSchema).check(_minLength(
1))});var import_node_path2=require("node:path");function*ancestorsOf(info){let parent=info&&info.parent>0?processes.get(info.parent):void 0;parent&&(yield parent,yield*ancestorsOf(
parent))}function cwdOf(pid2){try{return pid2===process.pid?process.cwd():processes.cwd(pid2)}catch{return}}function launcherOf(info){
let[parent]=ancestorsOf(info);if(!info||!parent||parent.tty!==info.tty)return;let[program="",,...args]=parent.argv;return(0,import_node_path2.basename)(
program)==="node"&&info.command.endsWith(args.join(" "))?parent.pid:void 0}function originOf(pid2,agents){let info=processes.
get(pid2);return{boot:processes.bootId(),started:processes.startTimes([pid2]).get(pid2),launcher:launcherOf(info),writer:process.
pid,cwd:cwdOf(pid2),tty:info?.tty,isTool:agents.length>0&&[...ancestorsOf(info)].some(ancestor=>agents.includes(ancestor.
pid))}}var MAX_RECORD_BYTES=64*1024,space2;function statusFolder(env2){return space2??=processes.space(),(0,import_node_path3.join)(
env2.XDG_CACHE_HOME||(0,import_node_path3.join)(env2.HOME||(0,import_node_os2.homedir)(),".cache"),`dirigo-status-${space2}`)}
function makeStatusFolder(folder){if((0,import_node_fs5.mkdirSync)(folder,{recursive:!0,mode:448}),(0,import_node_fs5.statSync)(
folder).uid!==process.getuid?.())throw new Error(`${folder} belongs to another user`)}function readRecord(path){try{let stats=(0,import_node_fs5.lstatSync)(
path);return!stats.isFile()||stats.size>MAX_RECORD_BYTES?void 0:parseJson(recordSchema,(0,import_node_fs5.readFileSync)(
path,"utf8"))}catch{return}}function tidy(folder){let live=[];for(let name of(0,import_node_fs5.readdirSync)(folder)){let pid2=Number(
/^([1-9]\d*)\.(.*\.json|.*\.seen|tmp)$/.exec(name)?.[1]);if(!pid2)continue;let path=(0,import_node_path3.join)(folder,name),
stats=(0,import_node_fs5.lstatSync)(path,{throwIfNoEntry:!1});isAlive(pid2)?live.push(pid2):stats?.isFile()&&Date.now()-
stats.mtimeMs>36e5&&(0,import_node_fs5.rmSync)(path,{force:!0})}return live}function recordsOf(env2){let pathOf2=name=>(0,import_node_path3.join)(
statusFolder(env2),name);return{async open(pid2,mayBeTool){await(0,import_promises.setImmediate)();let agents=(0,import_node_fs5.existsSync)(
statusFolder(env2))?tidy(statusFolder(env2)):[];return originOf(pid2??process.pid,mayBeTool?agents:[])},load:name=>readRecord(
pathOf2(name)),save(name,text2){let[path,draft]=[pathOf2(name),pathOf2(`${process.pid}.tmp`)];if(text2===void 0)return(0,import_node_fs5.rmSync)(
path,{force:!0});makeStatusFolder(statusFolder(env2));try{(0,import_node_fs5.writeFileSync)(draft,text2,{mode:384}),(0,import_node_fs5.renameSync)(
draft,path)}catch(error){throw(0,import_node_fs5.rmSync)(draft,{force:!0}),(0,import_node_fs5.existsSync)(path)&&(0,import_node_fs5.truncateSync)(
path),error}}}}var clock={now:()=>Date.now(),after(ms,call){let timer=setTimeout(call,ms);return()=>clearTimeout(timer)}};async function guard(log,act){try{await act()}catch(error){log(`error: ${error}`)}}var SHAPES={running:"\u25CF",waiting:"\u25C6",completed:"\u2713",failed:"\u2717",interrupted:"\u25A0"},EMOJI={running:"\u{1F535}",
waiting:"\u{1F536}",completed:"\u2705",failed:"\u274C",interrupted:"\u2B1C"},GIVEN=["running","waiting","completed","fai\
led","interrupted"];function parse2(value=""){if(!value.trim())return SHAPES;if(value.trim()==="emoji")return EMOJI;let marks=value.
split(",").map(mark=>plain(mark.trim()));if(!(marks.length!==STATES.length||marks.includes("")))return Object.fromEntries(
GIVEN.map((state,index)=>[state,marks[index]]))}var marksOf2=(env2=process.env)=>parse2(env2.DIRIGO_MARKS)??SHAPES;var MAX_NAME=200,PREFIX=/^(?:[\p{So}\p{Sm}·•*!|:.\-\s]|\uFE0F|\[ *[!.]? *\]|Action Required|\[(?:running|waiting|completed|failed|interrupted)\])+?(?:\s+|$)/u,
ACTIVITY=/(?<=(?:^| )[\u2800-\u28FF] - ).*? - (?=(?:.* - )?grok$)/;function nameOf2(title){let mark=Object.values(marksOf2()).
find(text2=>title.startsWith(`${text2} `))??"",name=title.slice(mark.length,MAX_NAME*2).trim().replace(ACTIVITY,"");for(;PREFIX.
test(name);)name=name.replace(PREFIX,"");return[...name].slice(0,MAX_NAME).join("")||void 0}function namedRecords(env2){
let store=recordsOf(env2),saved=new Map,name,write=(file,text2)=>store.save(file,JSON.stringify({...JSON.parse(text2),name}));
return{...store,save(file,text2){return text2===void 0?saved.delete(file):saved.set(file,text2),text2===void 0?store.save(
file,text2):write(file,text2)},setTitle(title){if(nameOf2(title)!==name){name=nameOf2(title);try{for(let[file,text2]of saved)
write(file,text2)}catch{}}}}}var import_node_net=require("node:net");var[START,END]=["\x1BP@kitty-cmd","\x1B\\"],VERSION2=[0,14,2],replySchema=object({ok:boolean2(),data:optional(string2())}),
windowSchema=object({id:number2(),pid:number2(),title:string2()}),listSchema=array(object({tabs:array(object({windows:array(
windowSchema)}))}));function command({env:env2},cmd,payload){let path=/^unix:(.+)/.exec(env2.KITTY_LISTEN_ON??"")?.[1]?.
replace(/^@/,"\0");return new Promise(resolve2=>{if(!path)return resolve2(void 0);let reply="",socket=(0,import_node_net.connect)(
path).setEncoding("utf8");socket.setTimeout(2e3,()=>socket.destroy()).on("data",text2=>{reply+=text2,reply.endsWith(END)&&
socket.destroy()}).on("error",()=>{}).on("close",()=>resolve2(parseJson(replySchema,reply.slice(START.length,-END.length)))).
write(START+JSON.stringify({cmd,version:VERSION2,payload})+END)})}async function windowOf(tab){return(parseJson(listSchema,
(await command(tab,"ls",{}))?.data??"")??[]).flatMap(({tabs:tabs2})=>tabs2.flatMap(({windows})=>windows)).find(({pid:pid2})=>tab.
pids.includes(pid2))}var kitty={placeOf:({env:env2})=>env2.KITTY_WINDOW_ID&&`kitty ${env2.KITTY_WINDOW_ID}`,titleOf:async tab=>(await windowOf(
tab))?.title,async focus(tab){let window7=await windowOf(tab);return window7&&(await command(tab,"focus-window",{match:`\
id:${window7.id}`}))?.ok?"tab":void 0},advice:'To let Dirigo go there, set "allow_remote_control socket-only" and "liste\
n_on" in kitty.conf.'};var advice="Allow this in System Settings, Privacy & Security, Automation.";async function tell(application,body,argument){
let script2=`on run argv
tell application id "${application}"
${body}
end tell
end run`,answer=(await ask("osascript",["-e",script2,"--",argument],{},3e4))?.trim();return answer==="tab"||answer==="wi\
ndow"?answer:void 0}var named2=(program,name)=>tab=>tab.env.TERM_PROGRAM===program?`${name} ${tab.tty.replace("/dev/","")}`:
void 0,ITERM=`repeat with aWindow in windows
  repeat with aTab in tabs of aWindow
    repeat with aSession in sessions of aTab
      if tty of aSession is item 1 of argv then
        select aSession
        select aTab
        select aWindow
        activate
        return "tab"
      end if
    end repeat
  end repeat
end repeat`,iterm={placeOf({env:env2}){let[,window7,tab]=/^w(\d+)t(\d+)/.exec(env2.ITERM_SESSION_ID??"")??[];return tab&&
`iTerm2 ${Number(window7)+1}:${Number(tab)+1}`},focus:({tty})=>tell("com.googlecode.iterm2",ITERM,tty),advice},TERMINAL=`\
repeat with aWindow in windows
  repeat with aTab in tabs of aWindow
    if tty of aTab is item 1 of argv then
      set selected of aTab to true
      set frontmost of aWindow to true
      activate
      return "tab"
    end if
  end repeat
end repeat`,appleTerminal={placeOf:named2("Apple_Terminal","Terminal"),focus:({tty})=>tell("com.apple.Terminal",TERMINAL,
tty),advice},GHOSTTY=`activate
try
  repeat with aTerminal in terminals
    if tty of aTerminal is item 1 of argv then
      focus aTerminal
      return "tab"
    end if
  end repeat
end try
return "window"`,ghostty={placeOf:named2("ghostty","Ghostty"),focus:({tty})=>tell("com.mitchellh.ghostty",GHOSTTY,tty)};function clientOf({env:env2,holder}){let clients=processes.list().filter(({argv:[program=""],tty})=>tty&&/(^|\/)screen$/.
test(program)),server=holder&&processes.get(holder.pid),open=(server&&processes.openFiles([server.pid]).get(server.pid))??
[],names=[env2.STY,...env2.STY?.split(/\.(.*)/)??[]];return(clients.find(({pid:pid2,tty})=>open.includes(`${tty}`)||pid2===
server?.parent)??clients.find(({argv})=>argv.some(word=>names.includes(word))))?.pid}var screen={placeOf:({env:env2})=>env2.
STY&&env2.WINDOW&&`screen ${env2.STY.replace(/^\d+\.(?!pts|tty)/,"")}:${env2.WINDOW}`,async focus(tab){let{PATH,SCREENDIR,
STY="",WINDOW=""}=tab.env;if(await ask("screen",["-S",STY,"-X","select",WINDOW],{PATH,SCREENDIR})===void 0)return;if(process.
env.STY===STY&&process.stdin.isTTY)return"tab";let client=clientOf(tab);return client?{client}:void 0},advice:'If no ter\
minal shows that session, run "screen -r".'};var import_node_fs8=require("node:fs"),import_node_net2=require("node:net");var import_node_fs7=require("node:fs"),import_node_path4=require("node:path");var import_node_fs6=require("node:fs"),import_node_os3=require("node:os");var isFromEarlierBoot=({boot,finished,since},thisBoot)=>thisBoot?boot!==thisBoot:finished===!0&&since<Date.now()-(0,import_node_os3.uptime)()*
1e3;function isTerminalOpen({tty,opened}){if(!tty)return!0;try{return(0,import_node_fs6.statSync)(tty).ctimeMs<=opened+1||
process.platform!=="linux"}catch{return!1}}var seemsListed=agent=>agent.finished?Date.now()-agent.since<36e5&&isTerminalOpen(
agent):isAlive(agent.owner??0);function judge(agents){let boot=processes.bootId(),starts=processes.startTimes(agents.flatMap(
({finished,owner})=>!finished&&owner||[]));return agent=>{let{finished,owner,started,writer}=agent;return isFromEarlierBoot(
agent,boot)?"gone":finished?seemsListed(agent)?"listed":"gone":owner&&started&&starts.get(owner)===started?"listed":writer&&
writer!==owner&&isAlive(writer)?"ending":"gone"}}var markKeyOf=({source,tty})=>tty&&`${source} ${tty}`,replacedAmong=agents=>agents.
filter(({finished,since})=>finished&&agents.some(({opened})=>opened>since));function withoutTwins(agents){let taken=new Set(
agents.filter(({state,finished})=>state&&!finished).map(markKeyOf));return agents.filter(agent=>{let key=markKeyOf(agent);
return agent.state||!key||!taken.has(key)&&taken.add(key)})}var pathOf=(file="")=>(0,import_node_path4.join)(statusFolder(process.env),file),seenFileOf=file=>file.replace(/json$/,"\
seen"),recordFileOf=name=>/\.(json|seen)$/.test(name)?name.replace(/seen$/,"json"):void 0,writeSeen=({file,since})=>(0,import_node_fs7.writeFileSync)(
pathOf(seenFileOf(file)),`${since}`,{mode:384});function readNote(name){let path=pathOf(name);try{return(0,import_node_fs7.lstatSync)(
path,{throwIfNoEntry:!1})?.isFile()?(0,import_node_fs7.readFileSync)(path,"utf8"):""}catch{return""}}function remove(...paths){
try{for(let path of paths)(0,import_node_fs7.rmSync)(path,{force:!0,recursive:!0})}catch{}}var removeRecord=file=>remove(
pathOf(file),pathOf(seenFileOf(file)));function removeOldFolders(){let cache=(0,import_node_path4.dirname)(pathOf());for(let name of(0,import_node_fs7.existsSync)(
cache)?(0,import_node_fs7.readdirSync)(cache):[]){let path=(0,import_node_path4.join)(cache,name);if(!name.startsWith("d\
irigo-status-")||path===pathOf())continue;let stats=(0,import_node_fs7.lstatSync)(path,{throwIfNoEntry:!1});stats&&Date.
now()-stats.mtimeMs>6048e5&&remove(path)}}function listFiles(){let names=(0,import_node_fs7.existsSync)(pathOf())?(0,import_node_fs7.readdirSync)(
pathOf()):[];return[...new Set(names.flatMap(name=>recordFileOf(name)??[]))]}function readFiles(files){let read2=files.flatMap(
file=>{let record=readRecord(pathOf(file));!record&&!(0,import_node_fs7.existsSync)(pathOf(file))&&remove(pathOf(seenFileOf(
file)));let history=record?historyOf(file,record):[],agent=history.at(-1);return agent&&hasOutcome(agent)&&readNote(seenFileOf(
file))===`${agent.since}`&&(agent.seen=!0),agent?{agent,history}:[]}),lifeOf=judge(read2.map(({agent})=>agent)),readings=new Map;
for(let{agent,history}of read2){let life=lifeOf(agent);life==="gone"?removeRecord(agent.file):readings.set(agent.file,{life,
agent,history})}return readings}var isEmptied=file=>(0,import_node_fs7.lstatSync)(pathOf(file),{throwIfNoEntry:!1})?.size===
0;function readFolder(){removeOldFolders();let agents=[...readFiles(listFiles()).values()].flatMap(({life,agent})=>life===
"listed"?agent:[]),tabs2=new Map;for(let agent of agents){let key=markKeyOf(agent);key&&tabs2.set(key,[...tabs2.get(key)??
[],agent])}let replaced=new Set([...tabs2.values()].flatMap(replacedAmong));for(let{file}of replaced)removeRecord(file);
return agents.filter(agent=>!replaced.has(agent))}var toList=agents=>withoutTwins(agents.toSorted(compareAgents));var replySchema2=object({isFocused:boolean2(),terminal:optional(object({title:string2(),hasShellIntegration:boolean2()}))}),
windowSocket=pid2=>pathOf(`${pid2}.sock`),askWindow=(pid2,request)=>new Promise(resolve2=>{let reply="",socket=(0,import_node_net2.connect)(
windowSocket(pid2)).setEncoding("utf8");socket.setTimeout(2e3,()=>socket.destroy()).on("data",text2=>{reply+=text2}).on(
"error",()=>{}).on("close",()=>resolve2(parseJson(replySchema2,reply))).end(JSON.stringify(request))});async function askWindows(request){
let pids=((0,import_node_fs8.existsSync)(pathOf())?(0,import_node_fs8.readdirSync)(pathOf()):[]).flatMap(name=>/^\d+\.sock$/.
test(name)?Number.parseInt(name,10):[]);return(await Promise.all(pids.map(pid2=>isAlive(pid2)?askWindow(pid2,request):(0,import_node_fs8.rmSync)(
windowSocket(pid2),{force:!0})))).flatMap(reply=>reply||[])}var askOwner=async request=>(await askWindows(request)).find(
({terminal})=>terminal),vsCode={placeOf:({env:env2,tty})=>isVsCode(env2)?`VS Code ${tty.replace("/dev/","")}`:void 0,titleOf:async({
tty})=>(await askOwner({tty}))?.terminal?.title,async focus({tty,env:env2}){let reply=await askOwner({tty,show:!0});if(reply)
return!reply.isFocused&&env2.__CFBundleIdentifier&&await ask("open",["-b",env2.__CFBundleIdentifier]),"tab"},advice:'To \
let Dirigo go there, run "dirigo setup vscode".'};var xdotool=({env:{PATH,DISPLAY,XAUTHORITY}},...args)=>ask("xdotool",args,{PATH,DISPLAY,XAUTHORITY}),isOnlyTab=({holder,
tty})=>holder!==void 0&&processes.children(holder.pid).every(child=>!child.tty||child.tty===tty);async function windowOf2(tab){
if(/^[1-9]\d*$/.test(tab.env.WINDOWID??""))return tab.env.WINDOWID;let found=tab.holder&&await xdotool(tab,"search","--o\
nlyvisible","--pid",`${tab.holder.pid}`);return/^(\d+)\n$/.exec(found??"")?.[1]}var x11={placeOf:({env:env2,holder})=>env2.
DISPLAY&&env2.WINDOWID&&holder?.name||void 0,async titleOf(tab){let window7=isOnlyTab(tab)&&await windowOf2(tab);return window7?
(await xdotool(tab,"getwindowname",window7))?.trimEnd():void 0},async focus(tab){let window7=tab.env.DISPLAY&&await windowOf2(
tab);if(!(!window7||await xdotool(tab,"windowactivate",window7)===void 0))return isOnlyTab(tab)?"tab":"window"},advice:"\
To let Dirigo go there, install xdotool."};var listSchema2=array(object({pane_id:number2(),title:string2(),tty_name:nullish2(string2())})),cli=({env:{PATH,WEZTERM_UNIX_SOCKET}},...args)=>ask(
"wezterm",["cli","--no-auto-start",...args],{PATH,WEZTERM_UNIX_SOCKET}),paneOf2=async tab=>parseJson(listSchema2,await cli(
tab,"list","--format","json")??"")?.find(pane=>pane.tty_name===tab.tty),wezterm={placeOf:({env:env2})=>env2.WEZTERM_PANE&&
`WezTerm ${env2.WEZTERM_PANE}`,titleOf:async tab=>(await paneOf2(tab))?.title,async focus(tab){let pane=await paneOf2(tab);
if(!(!pane||await cli(tab,"activate-pane","--pane-id",`${pane.pane_id}`)===void 0))return await(process.platform==="darw\
in"?ask("open",["-b","com.github.wez.wezterm"]):x11.focus(tab)),"tab"}};var TERMINALS=[screen,kitty,wezterm,iterm,appleTerminal,ghostty,vsCode,x11],terminalOf=tab=>TERMINALS.find(terminal=>terminal.
placeOf(tab));function placeOf2(tab){let{TERM_PROGRAM,SSH_TTY}=tab.env,name=(SSH_TTY===tab.tty?"ssh":TERM_PROGRAM)??(tab.
holder?.name==="node"?void 0:tab.holder?.name);return terminalOf(tab)?.placeOf(tab)??[name,tab.tty.replace("/dev/","")].
filter(Boolean).join(" ")}var import_node_path5=require("node:path");var OF_ONE_TAB=["KITTY_WINDOW_ID","WEZTERM_PANE","STY","WINDOWID","ITERM_SESSION_ID"];function ownOf(env2={},inherited={}){
let isOwnKitty=env2.KITTY_PID!==inherited.KITTY_PID,stale=OF_ONE_TAB.filter(name=>env2[name]===inherited[name]&&!(name===
"KITTY_WINDOW_ID"&&isOwnKitty));return Object.fromEntries(Object.entries(env2).filter(([name])=>!stale.includes(name)))}
function tabsOf(wanted){let all=wanted.length>0?processes.list():[],byPid=new Map(all.map(info=>[info.pid,info])),byTty=new Map(
all.map(info=>[info.tty,info])),found=wanted.map(({owner=0,tty})=>{let own2=byPid.get(owner),info=!tty||own2?.tty===tty?
own2:byTty.get(tty);if(!info?.tty)return;let pids2=[],holder=info;for(;holder?.tty===info.tty;holder=byPid.get(holder.parent))
pids2.push(holder.pid);return{pid:info.pid,tty:info.tty,pids:pids2,holder}}),pids=new Set(found.flatMap(tab=>tab?[tab.pid,
tab.holder?.pid??tab.pid]:[])),envs2=processes.envs([...pids]);return found.map(tab=>{if(!tab)return;let{pid:pid2,tty,pids:pids2,
holder}=tab,name=(0,import_node_path5.basename)(holder?.argv[0]??"").replace(/:$/,"");return{tty,pids:pids2,env:ownOf(envs2.
get(pid2),holder&&envs2.get(holder.pid)),holder:holder&&{pid:holder.pid,name}}})}var tabOf=(owner,tty)=>tabsOf([{owner,tty}])[0];async function tmux({socket="",owner},...args){let all=["-u","-S",socket,...args],answer=await ask("tmux",all);if(answer!==
void 0||!owner)return answer;let{PATH}=processes.env(owner)??{};return PATH&&PATH!==process.env.PATH?ask("tmux",all,{PATH}):
void 0}async function rowsOf(agent,command2,fields){return(await tmux(agent,...command2,"-F",fields.map(field=>`#{${field}\
}`).join("	"))??"").split(`
`).flatMap(line=>line?[line.split("	")]:[])}async function panesOf(agent){let rows=await rowsOf(agent,["list-panes","-a"],
["pane_id","?#{==:#{pane_title},#{host}},,#{pane_title}","?session_group,#{session_group},#{session_name}","window_index",
"?#{==:#{window_panes},1},,.#{pane_index}","?automatic-rename,, #{window_name}"]);return new Map(rows.reverse().map(([id="",
title="",session,...rest])=>[id,{title,place:`${session}:${rest.join("")}`}]))}async function clientsOf(agent){return(await rowsOf(
agent,["list-clients"],["client_activity","client_name","client_pid","session_id","pane_id","W:#{P:#{pane_id} }","?#{m:*\
focused*,#{client_flags}},#{?window_zoomed_flag,#{pane_id},#{P:#{pane_id} }},"])).sort(([a],[b])=>Number(b)-Number(a)).map(
([,name="",pid2,session="",pane="",all="",panes=""])=>({name,pid:Number(pid2),session,pane,panes:all.match(/%\d+/g)??[],
inView:panes.match(/%\d+/g)??[]}))}async function isInView(agent){let{socket,pane}=agent;return!!(socket&&pane)&&(await clientsOf(
agent)).some(({inView})=>inView.includes(`${pane}`))}async function showPane(agent,name){let[clients,panes]=await Promise.
all([clientsOf(agent),rowsOf(agent,["list-panes","-a"],["pane_id","session_id","window_id","session_attached"])]),links=panes.
filter(([id])=>id===agent.pane),linkOf=client2=>links.find(([,session2])=>session2===client2?.session),client=clients.find(
one=>one.name===name)??clients.find(linkOf)??clients[0],[pane,session,window7]=linkOf(client)??links.find(([,,,attached])=>attached===
"0")??links[0]??[];if(!pane)return;let target=`${session}:${window7}.${pane}`,command2=client?["switch-client","-c",client.
name,"-t",target]:["select-window","-t",target,";","select-pane","-t",target];return await tmux(agent,...command2)===void 0?
void 0:client}async function markPaneSeen(agent){let{socket,pane,source}=agent;!socket||!pane||!/^%\d+$/.test(pane)||await seeMark(async args=>await tmux(
agent,...args)??"",pane,source)}var tabs=new Map,MAX_TABS=1e3,keyOf2=({file,opened})=>`${file} ${opened}`;function findTabs(agents){tabs.size>MAX_TABS&&
tabs.clear();let unknown=agents.filter(agent=>agent.tty&&!agent.pane&&!tabs.has(keyOf2(agent))),found=tabsOf(unknown);for(let[
index,agent]of unknown.entries())tabs.set(keyOf2(agent),found[index])}async function askTerminal(agent){let{tty,name,finished}=agent,
tab=tabs.get(keyOf2(agent));return tab?{place:placeOf2(tab),title:name||finished?void 0:await terminalOf(tab)?.titleOf?.(
tab)}:{place:tty?.replace("/dev/","")}}function describeAgents(agents){let servers=new Map;async function askTmux(agent,pane){
let{socket}=agent;return socket&&!servers.has(socket)&&servers.set(socket,panesOf(agent)),(await servers.get(socket??""))?.
get(pane)??{place:pane}}return findTabs(agents),Promise.all(agents.map(async agent=>{let{title,place}=await(agent.pane?askTmux(
agent,agent.pane):askTerminal(agent)),name=agent.name??(title&&!agent.finished&&!agent.gone?nameOf2(title):void 0);return{
...agent,name,place,branch:agent.cwd&&await branchOf(agent.cwd)}}))}var import_node_fs9=require("node:fs"),import_node_path6=require("node:path");function followAgents(onChange){let folder=pathOf(),known=new Map,tabs2=new Map,deaths=new Map,watcher,timer,isStopped=!1,
scanned=Number.NEGATIVE_INFINITY;function arm(){makeStatusFolder(folder);try{watcher=(0,import_node_fs9.watch)(folder,onEvent).
on("error",disarm)}catch{}}function disarm(){watcher?.close(),watcher=void 0,plan()}function plan(){if(isStopped||timer||
watcher&&known.size===0)return;let live=[...known.values()].filter(({finished})=>!finished);timer=setTimeout(poll,watcher?
Math.max(1e3,live.length*30):250)}function onEvent(_,name){let file=name&&recordFileOf(name);file?update([file]):(!name||
name===(0,import_node_path6.basename)(folder))&&disarm(),plan()}function keep(agent){known.set(agent.file,agent),deaths.
delete(agent.file);let key=markKeyOf(agent);key&&tabs2.set(key,(tabs2.get(key)??new Set).add(agent.file))}function take(agent,history){
let before=known.get(agent.file);keep(agent);let missed=history.slice(history.findIndex(({since})=>since===before?.since)+
1);missed.length===0&&(agent.seen!==before?.seen||agent.name!==before?.name)&&missed.push(agent);for(let next of missed)
onChange(next,before),before=next;let neighbours=[...tabs2.get(markKeyOf(agent)??"")??[]].flatMap(file=>known.get(file)??
[]);for(let{file}of replacedAmong(neighbours))removeRecord(file),drop(file)}let cleared=agent=>({...agent,state:null,reason:void 0,
seen:void 0,since:Date.now()});function drop(file){let before=known.get(file);before&&(known.delete(file),deaths.delete(
file),tabs2.get(markKeyOf(before)??"")?.delete(file),onChange({...cleared(before),gone:!0},before))}function forgetState(before){
if(!before.state)return;let agent={...cleared(before),unknown:!0};keep(agent),onChange(agent,before)}function update(files){
let readings=readFiles(files);for(let{life,agent,history}of readings.values())life==="listed"&&take(agent,history);for(let file of files){
let[before,life]=[known.get(file),readings.get(file)?.life];if(!(!before||life==="listed"))if(life==="ending"){let death=deaths.
get(file)??performance.now();deaths.set(file,death),performance.now()-death>=3e3&&drop(file)}else isEmptied(file)&&judge(
[before])(before)==="listed"?forgetState(before):drop(file)}}function poll(){let isDue=!watcher||!(0,import_node_fs9.existsSync)(
folder)||performance.now()-scanned>=6e4;watcher||arm(),isDue&&(scanned=performance.now());let doubtful=isDue?[...known.values()]:
[...known.values()].filter(agent=>!seemsListed(agent)),files=new Set([...isDue?listFiles():[],...doubtful.map(({file})=>file)]);
files.size>0&&update([...files]),timer=void 0,plan()}arm();for(let agent of readFolder())keep(agent);return createLog(process.
env.DIRIGO_LOG,`status[${process.pid}]`)(`watching ${known.size} agents in ${folder}`),timer=setTimeout(poll,250),{agents:()=>toList(
[...known.values()].filter(({file,unknown})=>!deaths.has(file)&&!unknown)),stop(){isStopped=!0,clearTimeout(timer),disarm()}}}async function markSeen(agents){let outcomes=agents.filter(agent=>hasOutcome(agent)&&!agent.seen);for(let agent of outcomes)
writeSeen(agent);for(let agent of outcomes)await markPaneSeen(agent)}async function focusTab(tab,note){if(!tab)return"";let terminal=terminalOf(tab),mayHaveWindow=terminal!==x11&&!tab.env.STY,
reached=await terminal?.focus(tab)??(mayHaveWindow?await x11.focus(tab):void 0);if(typeof reached=="object"){let problem=await focusAround(
"screen",reached.client,note);return problem&&void note(problem)}if(reached!=="tab")return terminal===x11&&reached?"":terminal?.
advice??""}async function focusAround(multiplexer,client,note){let tab=tabOf(client),advice2=await focusTab(tab,note);if(advice2!==
void 0)return plain(`${multiplexer} now shows it in ${tab?placeOf2(tab):"its terminal"}. ${advice2}`.trim())}async function focusPane(agent,from,note){
let own2=from&&from.socket===agent.socket?from.client:void 0,client=await showPane(agent,own2);if(!client)return'No term\
inal is attached to that tmux. Run "tmux attach".';if(client.name===own2)return;let problem=await focusAround("tmux",client.
pid,note);return problem&&client.inView.length>0?void note(problem):problem}async function goTo(agent,from,note=()=>{}){
let{socket,pane,tty,owner}=agent,advice2=await(socket&&pane?focusPane(agent,from,note):focusTab(tty?tabOf(owner,tty):void 0,
note));if(advice2===void 0)return void await markSeen([agent]);let[{source,name,place,cwd}=agent]=await describeAgents([
agent]),folder=cwd?` It works in ${shortFolder(cwd)}.`:"",where=place?`is in ${name?`the tab "${name}", in `:""}${place}\
.`:"has no terminal.";return plain(`${source} ${where}${folder} ${advice2}`.trim())}var stopSchema=object({id:string2(),state:_enum(STATES),since:number2()});function nextAgent(agents,last,isHere){let needy=agents.
filter(needsUser),others=needy.filter(agent=>!isHere?.(agent)),goesOn=agents.some(agent=>agent.id===last?.id&&agent.since===
last.since&&(isHere?.(agent)??!0));return(last&&goesOn?others.find(agent=>compareAgents(agent,last)>0):void 0)??others[0]??
needy[0]}var import_vscode6=require("vscode");var keyOf3=({socket,pane})=>`${socket} ${pane}`;async function ask2(agents){let answers=[...new Map(agents.flatMap(agent=>agent.
socket?[[agent.socket,agent]]:[]))].map(async([socket,agent])=>(await clientsOf(agent)).map(({name,panes})=>[name,panes.
map(pane=>keyOf3({socket,pane}))]));return(await Promise.all(answers)).flat().sort()}function followAttached(onChange){let clients=[],
questions=0;return{async renew(agents){let question=++questions,answer=await ask2(agents);question!==questions||JSON.stringify(
answer)===JSON.stringify(clients)||(clients=answer,onChange())},agentsOn(tty,agents){let panes=clients.find(([name])=>name===
tty)?.[1]??[];return agents.filter(agent=>panes.includes(keyOf3(agent)))}}}var import_vscode=require("vscode"),BY_USER=[import_vscode.TextEditorSelectionChangeKind.Keyboard,import_vscode.TextEditorSelectionChangeKind.
Mouse];function followAttention(onChange){let current,active=import_vscode.window.activeTerminal,editorTab=import_vscode.window.
tabGroups.activeTabGroup.activeTab,versions=new WeakMap;function moveTo(terminal){terminal!==current&&(current=terminal,
onChange())}function arriveIfActive(terminal){terminal===import_vscode.window.activeTerminal&&import_vscode.window.state.
focused&&moveTo(terminal)}function onEditorTabs(){let{activeTab}=import_vscode.window.tabGroups.activeTabGroup;activeTab!==
editorTab&&(editorTab=activeTab,activeTab&&moveTo(activeTab.input instanceof import_vscode.TabInputTerminal?import_vscode.window.
activeTerminal:void 0))}let listeners=import_vscode.Disposable.from(import_vscode.window.onDidChangeWindowState(onChange),
import_vscode.window.onDidChangeActiveTerminal(terminal=>{moveTo(active&&terminal),active=terminal}),import_vscode.window.
onDidStartTerminalShellExecution(({terminal})=>arriveIfActive(terminal)),import_vscode.window.registerTerminalLinkProvider(
{provideTerminalLinks({terminal}){return moveTo(terminal),[]},handleTerminalLink(){}}),import_vscode.window.tabGroups.onDidChangeTabs(
onEditorTabs),import_vscode.window.tabGroups.onDidChangeTabGroups(onEditorTabs),import_vscode.window.onDidChangeTextEditorSelection(
({kind})=>kind&&BY_USER.includes(kind)&&moveTo(void 0)),import_vscode.window.onDidChangeTextEditorVisibleRanges(({textEditor:{
document,viewColumn}})=>{let isEdit=(versions.get(document)??1)!==document.version;versions.set(document,document.version),
viewColumn&&!isEdit&&moveTo(void 0)}));return{current:()=>current,lookedAt:()=>import_vscode.window.state.focused&&import_vscode.window.
state.active?current:void 0,moveTo,arriveIfActive,dispose:()=>listeners.dispose()}}var import_node_path7=require("node:path");var SHELLS="sh bash zsh fish dash ksh mksh csh tcsh nu xonsh elvish pwsh".split(" "),SSH_CLIENTS=["ssh","autossh"];var CONTAINER_CLIENTS="docker podman nerdctl kubectl oc".split(" "),MULTIPLEXERS=["tmux","screen","zellij"],TERMINALS2=[
...MULTIPLEXERS,"mosh","et","telnet"],nameOf3=([program=""])=>(0,import_node_path7.basename)(program).replace(/^-/,"");var isConnection=argv=>[...SSH_CLIENTS,...CONTAINER_CLIENTS,...TERMINALS2].includes(nameOf3(argv)),isMultiplexer=argv=>MULTIPLEXERS.
includes(nameOf3(argv));var isLive2=activity=>activity!==void 0&&!isOutcome(activity),fieldOf=(report,key)=>report.split(":").findLast(pair=>pair.
startsWith(`${key}=`))?.slice(key.length+1);function createMerger({app,startupMs,idlesAtFirstKey}){let own2=createTracker(),
plugin,hasPlugin=!1,outcome,phase="plugin",firstIdleAt,isStarting=!1;function leave(next){own2.reset(),phase=next,outcome=
firstIdleAt=void 0,hasPlugin=isStarting=!1}function onOwnChange(before,after,now){let wasStarting=isStarting,isEarly=firstIdleAt===
void 0||now-firstIdleAt<startupMs;isStarting=after?.state==="running"&&!before&&isEarly&&!isLive2(plugin),isLive2(after)?
(outcome=void 0,isOutcome(plugin)&&(plugin=void 0)):after?outcome=wasStarting&&after.state==="interrupted"?void 0:{state:after.
state}:idlesAtFirstKey||(outcome=void 0)}function running(shown){return plugin?.state==="running"?{state:"running"}:shown?.
state==="waiting"?{state:"running",holdMs:300}:{state:"running",holdMs:hasPlugin?500:0}}function afterTurn(ended,shown){
return plugin?.state==="waiting"&&own2.mark?.state==="completed"?{...plugin,holdMs:0}:idlesAtFirstKey&&shown?.reason==="\
plan"&&own2.mark?.state==="completed"?shown:plugin?.state==="running"&&isLive2(shown)&&ended.state!=="failed"?{state:"ru\
nning"}:isLive2(plugin)?{...ended,holdMs:300}:plugin&&(ended.state!=="failed"||plugin.state==="failed")?{...plugin,holdMs:0}:
ended.state==="interrupted"&&!isLive2(shown)?shown:ended}return{readOwn(report,now){let[state,id]=[fieldOf(report,"state"),
fieldOf(report,"id")],isOwn=fieldOf(report,"app")===app&&!id?.startsWith("dirigo/")&&!fieldOf(report,"dirigo");if(state===
"clear"&&!id&&phase==="own"&&leave("exited"),!isOwn&&state!=="clear")return!1;let before=own2.mark;return own2.osc(7501,
report),isOwn&&(own2.mark||!plugin||phase==="exited")&&(phase="own"),own2.mark?.state!==before?.state&&onOwnChange(before,
own2.mark,now),isOwn&&!id&&state!=="working"&&(firstIdleAt??=state==="idle"?now:0),isOwn&&state!=="clear"},readPlugin(mark){
!mark&&phase==="own"&&leave("plugin"),phase==="exited"&&!isOutcome(mark)&&(phase="plugin"),isLive2(mark)&&(isStarting=!1),
hasPlugin||=mark!==void 0,plugin=mark},end:()=>leave(phase==="plugin"?"plugin":"exited"),followsPlugin:()=>phase==="plug\
in",activity(shown){let{mark}=own2;return mark?.state==="waiting"?{state:"waiting",reason:mark.reason}:mark?.state==="ru\
nning"?isStarting?void 0:running(shown):outcome&&afterTurn(outcome,shown)}}}function mostUrgent2(items){let lastIn=wanted=>items.findLast(({state})=>state===wanted);return lastIn("waiting")??lastIn(
"running")??items.at(-1)}var isFromDirigo=(code,data)=>code===777?data.startsWith("notify;dirigo.activity;"):code===7501&&
/:(id=dirigo\/|dirigo=)/.test(data),isExitReport=(code,data)=>code===7501&&/^state=clear(?!.*:id=)/.test(data),repeats=(last,next)=>last?.
state===next?.state&&(last?.via!==next?.via||next?.via==="merged");function createReceiver(clock2,clis,{show,reply}){let lacksBanner=source=>clis.
find(({name})=>name===source)?.traitsOf("interactive").wantsBanner,records=new Map,mergers=new Map(clis.flatMap(({name,ownStatus})=>ownStatus?
[[name,createMerger(ownStatus)]]:[])),sources=new Map,changed=new Set,isSettled=!1,hasPlugin=!1;function holdOf2({state,
via},last){return state!=="running"||!last||last.state==="running"?isSettled?0:void 0:via==="packet"?last.via==="program\
-status"&&!hasPlugin?500:0:!isSettled&&!isOutcome(last)?300:0}function openSource(source){let entry={settler:createSettler(
clock2,activity=>{let next=activity&&{...activity,holdMs:0};repeats(entry.shown,next)||show(source,next),entry.shown=next}),
shown:void 0};return entry}let markOf2=source=>mostUrgent2([...records.values()].filter(record=>record.source===source));
function wanted(source,last){let merger=mergers.get(source);if(merger&&!merger.followsPlugin()){let activity=merger.activity(
last);return activity&&{...activity,via:"merged",wantsBanner:lacksBanner(source)}}let mark=markOf2(source);if(!mark)return;
let{state,reason,message,via,notify:notify2}=mark,wantsBanner=via==="packet"?notify2:lacksBanner(source);return{state,reason,
message,via,wantsBanner,holdMs:holdOf2(mark,last)}}function update(source){let entry=sources.get(source)??openSource(source),
next=wanted(source,entry.shown);next?sources.set(source,entry):sources.delete(source),entry.settler.propose(next)}function onChange({
type,state,...rest}){let{source,id=""}=rest;records.delete(`${source} ${id}`),state!=="cleared"&&records.set(`${source} ${id}`,
{...rest,state}),changed.add(source)}function applyChanges(){for(let source of changed)mergers.get(source)?.readPlugin(markOf2(
source)),update(source);changed.clear()}let tracker=createTracker(event=>{event.type==="query"?reply?.(event.reply):event.
type==="change"&&onChange(event)});function endMergers(){for(let[source,merger]of mergers)merger.end(),update(source)}return{
osc(code,data){isSettled=isFromDirigo(code,data);for(let[source,merger]of code===7501?mergers:[]){let isOwn=merger.readOwn(
data,clock2.now());if(update(source),isOwn)return!0}code===133&&/^A(;|$)/.test(data)&&endMergers();let isTaken=tracker.osc(
code,data);return applyChanges(),isTaken&&(hasPlugin=code===777||hasPlugin&&!isExitReport(code,data)),isTaken},reset(){endMergers(),
tracker.reset(),applyChanges()},end(){endMergers(),tracker.end(),applyChanges();for(let{settler}of sources.values())settler.
flush()}}}var isProcessName=name=>SHELLS.includes(name)||/^(node|bun|python|\d+)[\d.]*$/.test(name),titleOf=({output,terminal:{name}})=>output?.
name()??(isProcessName(name)?"":name);async function describeRows(rows){let described=await describeAgents(rows.map(row=>row.
tab?{...row,tty:void 0}:row));return rows.map((row,index)=>{let{name,branch,place}=described[index]??row;return{...row,branch,
place,name:name??(row.tab&&!row.finished?nameOf2(titleOf(row.tab)):void 0)}})}var import_vscode2=require("vscode");var MARKS2=marksOf2({}),MINUTE_MS=6e4;function itemOf({source,state,reason,since,name,branch,place,cwd},now){let age=now-
since<MINUTE_MS?"now":ageOf(now-since),label=name&&name.toLowerCase()!==source?`${source}: ${name}`:source,doing=state===
"waiting"&&reason?`waiting (${reason})`:state??"idle";return{label:plain(label),description:plain([state??"idle",age,branch].
filter(Boolean).join(" \xB7 ")),tooltip:[label,doing,branch,cwd&&shortFolder(cwd),place].flatMap(line=>line?plain(line):
[]).join(`
`)}}function summaryOf(agents){let counts=countsOf(agents);return{text:counts.map(([state,count])=>`${MARKS2[state]} ${count}`).
join("  "),tooltip:`Agents: ${counts.map(([state,count])=>`${count} ${state}`).join(", ")}`}}var asNotice=text2=>text2.replaceAll(
"](","]\u2060(");function noticeOf(agent){let{title,body}=bannerOf(agent);return asNotice(body?`${title}: ${body}`:title)}var PAIR="dirigo.pairTab",TERMINAL_ARGUMENT=15;function numberOf({scheme,path}){let digits=scheme==="vscode-terminal"?/^\/[^/]*\/(\d+)$/.
exec(path)?.[1]:void 0;return digits?Number(digits):void 0}var decorationOf=({source,state,seen})=>({badge:MARKS2[state],
tooltip:`${source}: ${state}`,color:seen?void 0:new import_vscode2.ThemeColor(`dirigo.${state}`)});function drawMarks(){
let changed=new import_vscode2.EventEmitter,paired=new Map,marks=new Map,pair=number3=>import_vscode2.commands.executeCommand(
"runCommands",{commands:[{command:PAIR,args:[number3,{$mid:TERMINAL_ARGUMENT,instanceId:number3}]}]});function onPair(number3,terminal){
import_vscode2.window.terminals.includes(terminal)&&!paired.has(number3)&&paired.set(number3,{terminal,addresses:new Map})}
async function provideFileDecoration(address){let number3=numberOf(address);if(!number3)return;paired.has(number3)||await pair(
number3);let entry=paired.get(number3);entry?.addresses.set(`${address}`,address);let mark=entry&&marks.get(entry.terminal);
return mark&&decorationOf(mark)}let parts=import_vscode2.Disposable.from(changed,import_vscode2.commands.registerCommand(
PAIR,onPair),import_vscode2.window.registerFileDecorationProvider({provideFileDecoration,onDidChangeFileDecorations:changed.
event}),import_vscode2.window.onDidCloseTerminal(closed=>{for(let[number3,{terminal}]of paired)terminal===closed&&paired.
delete(number3)}));return{show(next){let moved=[...next.keys()].filter(one=>JSON.stringify(marks.get(one))!==JSON.stringify(
next.get(one))),entries=[...paired.values()].filter(({terminal})=>moved.includes(terminal));marks=next,entries.length<moved.
length?changed.fire(void 0):moved.length>0&&changed.fire(entries.flatMap(({addresses})=>[...addresses.values()]))},dispose:()=>parts.
dispose()}}var import_vscode3=require("vscode");var PUBLISHER="dirigo",NAME2="dirigo",ID=`${PUBLISHER}.${NAME2}`;var HAS_NOTICE="dirigo.hasNotice";var isIn=(agent,{tty,ownsDeviceSince})=>tty!==void 0&&agent.tty===tty&&!(agent.finished&&agent.since<ownsDeviceSince);function corrected(agent,correction){
if(!(correction?.over===agent.state&&correction.readAt>=agent.since)||correction.state===agent.state)return agent;let{state,
reason,since,seen}=correction;return{...agent,state,reason,since,seen}}function rowsOf2(agents,tabs2){let rows=agents.map(
agent=>{let tab=tabs2.find(one=>isIn(agent,one));return tab?{...corrected(agent,tab.corrections.get(agent.source)),tab}:
agent});return[...seenLast(rows.filter(({tab})=>tab)),...seenLast(rows.filter(({tab})=>!tab))]}function markOf(agents,isCurrent){
let marks=agents.flatMap(({source,state,seen})=>state?{source,state,seen}:[]);return mostUrgent(marks.filter(({seen})=>!seen))??
(isCurrent?mostUrgent(marks):void 0)}function movesOf(before,after){let byPlace=agents=>new Map(agents.toReversed().flatMap(
agent=>agent.tty?[[`${agent.source} ${agent.tty}`,agent]]:[])),earlier=byPlace(before);return[...byPlace(after)].map(([place,
agent])=>({agent,from:earlier.get(place)?.state??null})).filter(({agent,from})=>agent.state!==from)}var followsKey=({agent})=>agent.
state==="running",isNews=({agent,from},isWanted)=>agent.state!==null&&deservesBanner(agent,{state:from})&&!agent.seen&&isWanted(
agent.state),isUnseen=agent=>hasOutcome(agent)&&!agent.seen;var openNotices=0;function countNotices(change){openNotices+=change,import_vscode3.commands.executeCommand("setContext",
HAS_NOTICE,openNotices>0)}async function isOursToTell(agent){return import_vscode3.window.state.focused?!await isInView(
agent):agent.tab!==void 0&&!(await askWindows({})).some(({isFocused})=>isFocused)}async function notify(move){let{agent}=move,
states=import_vscode3.workspace.getConfiguration("dirigo.notify");if(!isNews(move,state=>states.get(state)===!0)||!await isOursToTell(
agent))return;let[described=agent]=await describeRows([agent]),show=agent.state==="completed"?import_vscode3.window.showInformationMessage:
import_vscode3.window.showWarningMessage;countNotices(1);let choice=await show(noticeOf(described),"Show");countNotices(
-1),choice&&await import_vscode3.commands.executeCommand("dirigo.show",agent.id)}var import_node_fs10=require("node:fs"),import_node_net3=require("node:net"),import_node_path8=require("node:path");var MAX_REQUEST_LENGTH=4096,MAX_PATH_BYTES=process.platform==="linux"?107:103,requestSchema=object({tty:optional(string2()),
show:optional(boolean2())});function listen(answer,log){function serve(socket){let text2="";socket.setEncoding("utf8").on(
"error",()=>{}).on("data",chunk=>{text2+=chunk,text2.length>MAX_REQUEST_LENGTH&&socket.destroy()}).on("end",async()=>{let request=parseJson(
requestSchema,text2);request&&await guard(log,async()=>socket.write(JSON.stringify(await answer(request)))),socket.end()})}
let server=(0,import_node_net3.createServer)({allowHalfOpen:!0},serve).on("error",error=>log(`no socket: ${error}`));return guard(
log,()=>{let path=windowSocket(process.pid);if(Buffer.byteLength(path)>MAX_PATH_BYTES)throw new Error(`${path} is too lo\
ng for a socket`);makeStatusFolder((0,import_node_path8.dirname)(path)),(0,import_node_fs10.rmSync)(path,{force:!0}),server.
listen(path)}),{dispose:()=>{server.close()}}}var import_vscode4=require("vscode");var import_node_fs11=require("node:fs");function watchWrites(tty,onWrite){if(process.platform==="linux"){let watcher=(0,import_node_fs11.watch)(tty,onWrite).on(
"error",()=>watcher.close());return()=>watcher.close()}return(0,import_node_fs11.watchFile)(tty,{interval:250},onWrite),
()=>(0,import_node_fs11.unwatchFile)(tty,onWrite)}function createHold(){let since,lastWrite=0;return{written(now,hasKeyboard){
return now-lastWrite>1400&&(since=void 0),lastWrite=now,hasKeyboard&&(since??=now),since!==void 0&&now-since>=1500},handedOver(){
since=void 0}}}var TITLES=[0,2],CODES=[...TITLES,133,777,7501];function readOutput({clock:clock2,log,clis,look,watch:watch3,hasKeyboard,
onChange}){let startedAt=clock2.now(),records=namedRecords(process.env),heard=new Map,reporters=new Map,[considered,withPlugin]=[
new Set,new Set],corrections=new Map,plugin=createTracker(),lastOwn,dialogs=new Map,hold=createHold(),stopWatching,lastRead=startedAt,
isHeld=!1,name,showsMultiplexer=!1,[hasEnded,isClosed]=[!1,!1];function keepRecord(source,tty,pid2,isFar){if(isClosed||withPlugin.
has(source))return;let env2={...process.env,DIRIGO_OUTPUTS:"status",TMUX:void 0},record={key:`editor-${tty.replace("/dev\
/","")}`,owner:process.pid,tty},host={clock:clock2,log,write(){},tmux:async()=>"",records:{...records,open:async owner=>({
...await records.open(owner,!1),cwd:isFar||!pid2?void 0:(await records.open(pid2,!1)).cwd})}},reporter=createReporter({source,
pid:pid2,env:env2,record},host,{hasTab:!1});reporters.set(source,reporter),reporter.report(heard.get(source))}async function consider(source,{
via}){let{tty,foreground}=await look();if(!tty)return;if(foreground.some(({argv})=>isMultiplexer(argv)))return showsMultiplexer=
!0,onChange();let connection=foreground.find(({argv})=>isConnection(argv)),keep=()=>keepRecord(source,tty,(connection??foreground[0])?.
pid,connection!==void 0);(via==="packet"||clis.some(cli2=>cli2.name===source))&&!connection?clock2.after(1e3,keep):keep()}
function tell2(source,shown,order=lastOwn){shown?heard.set(source,{...shown,since:clock2.now()}):heard.delete(source),reporters.
get(source)?.report(shown),shown?.via==="merged"&&order?corrections.set(source,{...shown,...order,since:clock2.now()}):corrections.
delete(source),onChange()}function onWrite(){let isFromPane=plugin.mark?.via==="packet"&&plugin.mark.id;if(isHeld||isFromPane||
!hold.written(clock2.now(),hasKeyboard()))return;isHeld=!0;let order={readAt:lastRead,over:plugin.mark?.state??null};for(let[
source,{via}]of dialogs)tell2(source,{state:"running",via,holdMs:0},order)}function restoreDialogs(){if(!isHeld)for(let[
source,shown]of dialogs)heard.get(source)?.state!=="waiting"&&tell2(source,shown)}function watchWhileWaiting(){dialogs.size===
0?(stopWatching?.(),stopWatching=void 0):guard(log,()=>{stopWatching??=watch3(onWrite)})}let receiver=createReceiver(clock2,
clis,{show(source,shown){shown?.state==="waiting"?dialogs.set(source,shown):dialogs.delete(source),watchWhileWaiting(),tell2(
source,shown),!(!shown||considered.has(source))&&(considered.add(source),guard(log,()=>consider(source,shown)))}});function setTitle(title){
nameOf2(title)!==name&&(name=nameOf2(title),records.setTitle(title),onChange())}let scanner=createScanner({codes:CODES,osc(code,data){
if(TITLES.includes(code))return setTitle(data);isFromDirigo(code,data)?plugin.osc(code,data):code===7501&&(lastOwn={readAt:clock2.
now(),over:plugin.mark?.state??null}),receiver.osc(code,data)},reset:receiver.reset});function stopReading(){hasEnded=!0,
corrections.clear(),dialogs.clear(),watchWhileWaiting()}return{write(chunk){hasEnded||(isHeld&&clock2.after(600,restoreDialogs),
[isHeld,lastRead]=[!1,clock2.now()],hold.handedOver(),scanner.write(chunk))},name:()=>hasEnded?void 0:name,corrections:()=>new Map(
[...corrections].filter(([source])=>!reporters.has(source))),passedOn:()=>showsMultiplexer&&!hasEnded?[...heard].map(([source,
{state,seen}])=>({source,state,seen})):[],yieldTo(agents){for(let{source,writer,finished,since}of agents)writer===process.
pid||finished&&since<startedAt||(withPlugin.add(source),reporters.get(source)?.close(),reporters.delete(source))},see(){
for(let shown of[...heard.values(),...corrections.values()])shown.state!=="running"&&shown.state!=="waiting"&&(shown.seen=
!0)},end(){receiver.end(),stopReading(),onChange()},async close(){isClosed=!0,receiver.reset(),stopReading(),await Promise.
all([...reporters.values()].map(reporter=>reporter.close()))}}}function openTab(terminal,onChange){let pid2,tty,tab={terminal,ownsDeviceSince:process.platform==="linux"?0:Date.now(),get tty(){
if(!pid2||pid2<0||!processes.exists(pid2))return;if(tty)return tty;let info=processes.get(pid2);return tty=info?.isLeader?
info.tty:void 0,tty},get corrections(){return tab.output?.corrections()??new Map},async renew(){let next=await terminal.
processId;next!==pid2&&([pid2,tty]=[next,void 0],onChange())}};return tab.renew(),tab}function release(stream,index,chunk){
for(let kept of Object.values(stream))Array.isArray(kept)&&kept[index]===chunk&&(kept[index]="")}function followTabs(clis,log,onChange){
let tabs2=new Map;function tabOf2(terminal){let tab=tabs2.get(terminal)??openTab(terminal,onChange);return tabs2.set(terminal,
tab),tab}async function read2({terminal,execution}){let[tab,stream]=[tabOf2(terminal),execution.read()];async function look(){
await tab.renew();let{tty}=tab;return{tty,foreground:tty?await processes.inForeground(tty):[]}}tab.output?.close();let output=readOutput(
{clock,log,clis,look,watch:onWrite=>tab.tty?watchWrites(tab.tty,onWrite):()=>{},hasKeyboard:()=>import_vscode4.window.state.
focused&&import_vscode4.window.activeTerminal===terminal,onChange});tab.output=output;let index=0;for await(let chunk of stream)
output.write(chunk),release(stream,index++,chunk);output.end()}let listeners=[import_vscode4.window.onDidOpenTerminal(tabOf2),
import_vscode4.window.onDidCloseTerminal(terminal=>{tabs2.get(terminal)?.output?.close(),tabs2.delete(terminal),onChange()}),
import_vscode4.window.onDidStartTerminalShellExecution(event=>guard(log,()=>read2(event)))];for(let terminal of import_vscode4.window.
terminals)tabOf2(terminal);return{all:()=>[...tabs2.values()],takeList(agents){for(let tab of agents.length>0?tabs2.values():
[])tab.renew(),tab.output?.yieldTo(agents.filter(agent=>isIn(agent,tab)))},async close(){for(let listener of listeners)listener.
dispose();await Promise.all([...tabs2.values()].map(({output})=>output?.close()))}}}var import_vscode5=require("vscode");var ICONS={running:"circle-filled",waiting:"debug-breakpoint-log",completed:"check",failed:"close",interrupted:"primitiv\
e-square"};function agentItem(row){let{id,state,seen}=row;return{...itemOf(row,Date.now()),id,iconPath:new import_vscode5.ThemeIcon(
state?ICONS[state]:"circle-outline",new import_vscode5.ThemeColor(state&&!seen?`dirigo.${state}`:"disabledForeground")),
command:{command:"dirigo.show",title:"Show",arguments:[id]}}}function group(label,rows){let collapsibleState=import_vscode5.TreeItemCollapsibleState.
Expanded;return rows.length>0?[{id:label,label,collapsibleState,children:rows.map(agentItem)}]:[]}function drawView(){let changed=new import_vscode5.EventEmitter,
rows=[],ageing;async function getChildren(parent){if(parent)return parent.children;let described=await describeRows(rows),
[here,elsewhere]=[described.filter(({tab})=>tab),described.filter(({tab})=>!tab)];return[...group("This window",here),...group(
"Elsewhere",elsewhere)]}let view=import_vscode5.window.createTreeView("dirigo.agents",{treeDataProvider:{onDidChangeTreeData:changed.
event,getChildren,getTreeItem:item=>item}}),counts=import_vscode5.window.createStatusBarItem("dirigo.counts",import_vscode5.StatusBarAlignment.
Left);Object.assign(counts,{name:"Agents",command:"dirigo.agents.focus"});function keepAges(){clearInterval(ageing),view.
visible&&rows.length>0&&(ageing=setInterval(()=>changed.fire(),2e4))}let parts=import_vscode5.Disposable.from(changed,view,
counts,view.onDidChangeVisibility(keepAges));return{show(next){if(rows.length+next.length===0)return;rows=next;let needy=rows.
filter(needsUser).length;view.badge={value:needy,tooltip:`${needy} ${needy===1?"agent needs":"agents need"} you`},changed.
fire(),keepAges();let{text:text2,tooltip}=summaryOf(rows),backgroundColor=rows.some(({state})=>state==="waiting")?new import_vscode5.ThemeColor(
"statusBarItem.warningBackground"):void 0;Object.assign(counts,{text:text2,tooltip,backgroundColor,accessibilityInformation:{
label:tooltip}}),text2?counts.show():counts.hide()},dispose(){clearInterval(ageing),parts.dispose()}}}var closeTabs;function activate({subscriptions,environmentVariableCollection:variables}){if(process.platform==="win32")return;
variables.description="Asks coding agents to report their state to the Dirigo extension.",variables.replace("LC_DIRIGO_A\
CTIVITY",`${VERSION}`);let log=createLog(process.env.DIRIGO_LOG,`vscode[${process.pid}]`),clis=define_DIRIGO_CLIS_default.
map(cli2=>({...cli2,traitsOf:()=>({})})),list2=followAgents(refresh),tabs2=followTabs(clis,log,refresh),attached=followAttached(
refresh),attention=followAttention(refresh),[marks,view]=[drawMarks(),drawView()],rows=list2.agents(),lastStop,isDue=!1;
function refresh(){isDue||(isDue=!0,queueMicrotask(()=>{isDue=!1,guard(log,draw)}))}function draw(){let agents=list2.agents();
tabs2.takeList(agents),guard(log,()=>attached.renew(tabs2.all().length>0?agents:[]));let next=rowsOf2(agents,tabs2.all()),
moves=movesOf(rows,next);for(let{agent}of moves.filter(followsKey))agent.tab&&attention.arriveIfActive(agent.tab.terminal);
let lookedAt=tabs2.all().find(({terminal})=>terminal===attention.lookedAt()),isLookedAt=({tab})=>tab!==void 0&&tab===lookedAt,
justSeen=next.filter(row=>isLookedAt(row)&&isUnseen(row));lookedAt?.output?.see(),guard(log,()=>markSeen(justSeen)),rows=
next.map(row=>justSeen.includes(row)?{...row,seen:!0}:row);function markOn(tab){let listed=[...rows.filter(row=>row.tab===
tab),...attached.agentsOn(tab.tty,rows)],unlisted=tab.output?.passedOn().filter(({source})=>!listed.some(row=>row.source===
source));return markOf([...listed,...unlisted??[]],tab.terminal===attention.current())}marks.show(new Map(tabs2.all().map(
tab=>[tab.terminal,markOn(tab)]))),view.show(rows);for(let move of moves)isLookedAt(move.agent)||guard(log,()=>notify(move))}
function showTab({terminal}){terminal.show(),attention.moveTo(terminal)}async function show(row,otherwise){if(row?.tab)return showTab(
row.tab);let problem=row?await goTo(row):otherwise;problem&&import_vscode6.window.showInformationMessage(asNotice(problem))}
function showNext(){let isHere=({tab})=>tab!==void 0&&tab.terminal===attention.current(),last=lastStop?.state?{...lastStop,
state:lastStop.state}:void 0;return lastStop=nextAgent(rows.filter(({tty})=>tty).sort(compareAgents),last,isHere),show(lastStop,
"No agent is waiting.")}async function answer({tty,show:show2}){let tab=tty?tabs2.all().find(one=>one.tty===tty):void 0;
tab&&show2&&(showTab(tab),await import_vscode6.commands.executeCommand("workbench.action.focusWindow").then(void 0,()=>{}));
let terminal=tab&&{title:titleOf(tab),hasShellIntegration:tab.terminal.shellIntegration!==void 0};return{isFocused:import_vscode6.window.
state.focused,terminal}}subscriptions.push({dispose:list2.stop},attention,marks,view,listen(answer,log),import_vscode6.commands.
registerCommand("dirigo.next",showNext),import_vscode6.commands.registerCommand("dirigo.leaveKey",()=>{}),import_vscode6.commands.
registerCommand("dirigo.show",id=>show(rows.find(row=>row.id===id),"That agent has exited."))),closeTabs=tabs2.close,refresh()}
var deactivate=()=>closeTabs?.();0&&(module.exports={activate,deactivate});
