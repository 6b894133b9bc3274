var __defProp=Object.defineProperty;var __export=(target,all)=>{for(var name2 in all)__defProp(target,name2,{get:all[name2],enumerable:!0})};var define_globalThis_DIRIGO_TOOL_VARIABLES_default=["CODEX_THREAD_ID","GEMINI_CLI=1","GROK_AGENT=1"];import{readdirSync as readdirSync9,rmdirSync}from"node:fs";import{basename as basename6}from"node:path";import{parseArgs}from"node:util";function readArguments(args,valued){let known=[...valued.matchAll(/-(\w\S*)/g)].map(([,
name2=""])=>[name2,{type:"string",...name2.length===1&&{short:name2}}]),{tokens}=parseArgs({args,options:Object.fromEntries(
known),strict:!1,tokens:!0}),read3={words:[],options:new Map};for(let token of tokens){if(token.kind==="option-terminato\
r")break;token.kind==="option"?read3.options.set(token.rawName,token.value):read3.words.push(token.value)}return read3}var hasOneOf=({
words,options},list3)=>list3.split(/\s+/).some(name2=>name2===words[0]||options.has(name2));import{existsSync,readdirSync,readFileSync,readlinkSync}from"node:fs";function ownerOf(pid2){if(pid2>0)try{return process.kill(pid2,0),"user"}catch(error){return error.code==="EPERM"?"other":
void 0}}var PTS_MAJOR=136,CONSOLE_MAJOR=4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";function unlessGone(read3){try{return read3()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
var readList=(pid2,name2)=>readFileSync(`/proc/${pid2}/${name2}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??[],readOwnBytes=name2=>readFileSync(
`/proc/self/${name2}`,"latin1").split("\0").slice(0,-1).map(text3=>Buffer.from(text3,"latin1"));function statOf(pid2){let stat=readFileSync(
`/proc/${pid2}/stat`,"utf8");return stat.slice(stat.lastIndexOf(")")+2).split(" ")}function startTimes(pids){let times=new Map;
for(let pid2 of pids){let fields=unlessGone(()=>statOf(pid2));fields&&fields[0]!=="Z"&&times.set(pid2,`${fields[19]}`)}return times}
var read=(pid2,isWanted=_fields=>!0)=>unlessGone(()=>{let fields=statOf(pid2),[state,parent,group,session,device,foreground]=fields;
if(state==="Z"||!isWanted(fields))return;let argv=readList(pid2,"cmdline");return{pid:pid2,parent:Number(parent),tty:ttyPath(
Number(device)),group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:Number(session)===
pid2,argv,command:argv.join(" "),started:`${fields[19]}`}}),get=pid2=>read(pid2),allPids=()=>readdirSync("/proc").flatMap(
name2=>/^\d+$/.test(name2)?Number(name2):[]),list=()=>allPids().flatMap(pid2=>get(pid2)??[]);async function inForeground(tty){
let hasKeyboard=([,,group,,device,foreground])=>group===foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(
pid2=>read(pid2,hasKeyboard)??[]).sort((a,b)=>a.pid-b.pid)}function children(pid2){let tasks=`/proc/${pid2}/task`;return existsSync(
`${tasks}/${pid2}/children`)?(unlessGone(()=>readdirSync(tasks))??[]).flatMap(id=>unlessGone(()=>readFileSync(`${tasks}/${id}\
/children`,"utf8").match(/\d+/g))??[]).flatMap(child=>get(Number(child))??[]):list().filter(({parent})=>parent===pid2)}function socketsOf(pid2){
let rows=readFileSync(`/proc/${pid2}/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf2(pid2){let folder2=`\
/proc/${pid2}/fd`,links=readdirSync(folder2).flatMap(fd=>unlessGone(()=>readlinkSync(`${folder2}/${fd}`))??[]);if(!links.
some(link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>readlinkSync(`/proc/${pid2}/ns/net`))??
`${pid2}`,sockets=tables.get(namespace)??socketsOf(pid2);return tables.set(namespace,sockets),links.map(link=>sockets.get(
link)??link)}return new Map(pids.map(pid2=>[pid2,unlessGone(()=>filesOf2(pid2))??[]]))}function readCalls(pid2,except){let callsOf=task=>Number(
/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`,"utf8"))?.[1]),all=callsOf(`/proc/${pid2}`);return except===void 0?all:readdirSync(
`/proc/${pid2}/task`).map(id=>`/proc/${pid2}/task/${id}`).filter(task=>readFileSync(`${task}/comm`,"utf8").startsWith(except)).
reduce((rest,task)=>rest-callsOf(task),all)}var env=pid2=>unlessGone(()=>Object.fromEntries(readList(pid2,"environ").map(
pair=>pair.split(/=(.*)/s)))),bootId=()=>unlessGone(()=>readFileSync("/proc/sys/kernel/random/boot_id","utf8").trim());function space(){
let boot=bootId()?.slice(0,8);return boot?`${boot}-${unlessGone(()=>readlinkSync("/proc/self/ns/pid").replace(/\D/g,""))??
""}`:"local"}var procfs={get,isAlive:pid2=>existsSync(`/proc/${pid2}/cwd`),exists:pid2=>ownerOf(pid2)!==void 0,startTimes,
list,children,inForeground,program:pid2=>existsSync(`/proc/${pid2}/exe`)?`/proc/${pid2}/exe`:void 0,cwd:pid2=>unlessGone(
()=>readlinkSync(`/proc/${pid2}/cwd`)),env,envs:pids=>new Map(pids.map(pid2=>[pid2,env(pid2)]).filter(pair=>!!pair[1])),
openFiles,descriptor:(pid2,fd)=>unlessGone(()=>readlinkSync(`/proc/${pid2}/fd/${fd}`)),readCalls:(pid2,except)=>unlessGone(
()=>readCalls(pid2,except)),bootId,space,openFilesLimit:pid2=>unlessGone(()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.
exec(readFileSync(`/proc/${pid2}/limits`,"utf8"))?.groups),rawStrings:()=>unlessGone(()=>({argv:readOwnBytes("cmdline"),
env:readOwnBytes("environ")}))};import{execFile,spawnSync}from"node:child_process";import{statSync}from"node:fs";var WRITE_RETRY_MS={first:2,longest:250},CLOSE_TIMEOUT_MS=1e3,PROGRAM_TIMEOUT_MS=2e3,KEEP_ALIVE_MS=1e4,PACE_MS=1e3,OWN_BANNER_MS=300,
LATE_BANNER_MS=5150,REPEAT_MS={running:9950,other:14950},CLOCK_STEP_MS=100;var MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgi\
d","stat","tty","lstart","args"].flatMap(name2=>["-o",`${name2}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program2,...args)=>spawnSync(program2,args,optionsOfRun()).
stdout??"",nameOf=(pid2,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid2}`,"-d",`${descriptor}`,"-n","-P","-Fn"))?.[1];
function isFile(path){try{return statSync(path).isFile()}catch{return!1}}function split(command){let words=command.match(
/\S+/g)??[],pathOf3=last2=>words.slice(0,last2+1).join(" "),last=command.startsWith("/")?words.slice(0,MAX_PATH_WORDS).findIndex(
(_,at)=>isFile(pathOf3(at))):0;return last>0?[pathOf3(last),...words.slice(last+1)]:words}var parseRows=text3=>[...text3.
matchAll(ROW)].flatMap(([,pid2,parent,group,foreground,state="",name2="",started="",args=""])=>{if(state.startsWith("Z"))
return[];let command=args.replace(/^\(.*\)$/,""),tty=name2.startsWith("?")?void 0:`/dev/${name2}`;return{pid:Number(pid2),
parent:Number(parent),tty,group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:state.
includes("s"),argv:split(command),command,started}}),get2=pid2=>parseRows(run("ps","-ww",...COLUMNS,"-p",`${pid2}`))[0],
inForeground2=tty=>new Promise((resolve,reject)=>{execFile("ps",["-ww",...COLUMNS,"-t",tty],optionsOfRun(),(error,stdout)=>{
if(error&&error.code!==1)return reject(error);let rows=parseRows(stdout).filter(({group,foregroundGroup})=>group===foregroundGroup);
resolve(rows.sort((a,b)=>a.pid-b.pid))})});function envs(pids){if(pids.length===0)return new Map;let which=["-p",pids.join(
",")],rows=run("ps",darwin?"-E":"e","-ww","-o","pid=","-o","args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),lines=new Map(
[...rows].map(([,pid2,line=""])=>[Number(pid2),line]));return new Map(parseRows(run("ps","-ww",...COLUMNS,...which)).map(
({pid:pid2,command})=>{let pairs=(lines.get(pid2)??"").slice(command.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);
return[pid2,Object.fromEntries([...pairs].map(([,name2,value])=>[name2,value]))]}))}var ps={get:get2,isAlive:pid2=>ownerOf(
pid2)==="user",exists:pid2=>ownerOf(pid2)!==void 0,startTimes(pids){if(pids.length===0)return new Map;let which=pids.length===
1?["-p",`${pids[0]}`]:["-A"],all=[...run("env","TZ=UTC0","LC_ALL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).
matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].map(([,pid2,started=""])=>[Number(pid2),started.replace(/ +/g," ")]);return new Map(
all.filter(([pid2])=>pids.includes(pid2)))},list:()=>parseRows(run("ps","-A","-ww",...COLUMNS)),children:pid2=>ps.list().
filter(({parent})=>parent===pid2),inForeground:inForeground2,program:pid2=>nameOf(pid2,"txt"),cwd:pid2=>nameOf(pid2,"cwd"),
env:pid2=>envs([pid2]).get(pid2),envs,openFiles(pids){let sets=(pids.length>0?run("lsof","-b","-w","-n","-P","-Fn","-p",
pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[Number.parseInt(set,10),set.match(/(?<=^n).*/gm)??
[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},bootId:()=>{},space};var processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,{isAlive}=processes;import{closeSync,constants,openSync,writeSync}from"node:fs";import{setTimeout as sleep}from"node:timers/promises";import{
isatty}from"node:tty";function openTerminal(path,log){let fd;try{fd=openSync(path,constants.O_WRONLY|constants.O_NOCTTY|constants.O_NONBLOCK)}catch(error){
log(`no terminal: ${error}`);return}if(!isatty(fd)){closeSync(fd),log(`no terminal: ${path} is not one`);return}function offer(bytes){
if(fd===void 0)throw new Error("the terminal was closed before it read this");try{return bytes.subarray(writeSync(fd,bytes))}catch(error){
if(error.code==="EAGAIN")return bytes;throw error}}async function send(sequences){let rest=offer(Buffer.from(sequences));
for(let wait=WRITE_RETRY_MS.first;rest.length>0;wait=Math.min(wait*2,WRITE_RETRY_MS.longest))await sleep(wait,void 0,{ref:!1}),
rest=offer(rest);log(`write ${path} ${sequences}`)}let last=Promise.resolve();return{write(sequences){let sent=last.then(
()=>send(sequences));return last=sent.catch(()=>{}),sent},close(){fd!==void 0&&closeSync(fd),fd=void 0}}}var attachedTerminals=log=>({variablesOf:processes.env,async write(tty,sequences){let terminal=openTerminal(tty,log);await terminal?.
write(sequences).finally(terminal.close)}});import{appendFileSync,constants as constants2}from"node:fs";function logLine(now,who,text3){let plain=text3.replace(new RegExp("\\p{Cc}","gu"),char=>`\\u${char.charCodeAt(0).toString(
16).padStart(4,"0")}`);return`${new Date(now).toISOString()} ${who} ${plain}
`}var flag=constants2.O_WRONLY|constants2.O_APPEND|constants2.O_CREAT|constants2.O_NONBLOCK;function createLog(file,who){return text3=>{
if(file)try{appendFileSync(file,logLine(Date.now(),who,text3),{mode:384,flag})}catch{}}}import{execFile as execFile2}from"node:child_process";import{hostname}from"node:os";import{promisify}from"node:util";function derive(facts){return facts.dialog?{state:"waiting",reason:facts.dialog}:facts.busy?{state:"running"}:facts.outcome}
var isOutcome=activity=>activity!==void 0&&activity.state!=="running"&&activity.state!=="waiting";function failureOfStatus(httpStatus){
return httpStatus===401||httpStatus===403?"auth":httpStatus===429?"rate_limit":"error"}var describe=activity=>activity?[
activity.state,activity.reason,activity.message].filter(Boolean).join(" "):"cleared";var util_exports={};__export(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,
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
return source.slice(start,end)}function floatSafeRemainder(val,step2){let ratio=val/step2,roundedRatio=Math.round(ratio),
tolerance=4*Number.EPSILON*Math.max(Math.abs(ratio),1);return Math.abs(ratio-roundedRatio)<tolerance?0:ratio-roundedRatio}
var EVALUATING=Symbol("evaluating");function defineLazy(object2,key,getter){let value;Object.defineProperty(object2,key,
{get(){if(value!==EVALUATING)return value===void 0&&(value=EVALUATING,value=getter()),value},set(v){Object.defineProperty(
object2,key,{value:v})},configurable:!0})}function objectClone(obj){return Object.create(Object.getPrototypeOf(obj),Object.
getOwnPropertyDescriptors(obj))}function assignProp(target,prop,value){Object.defineProperty(target,prop,{value,writable:!0,
enumerable:!0,configurable:!0})}function rawShape(def){let desc=Object.getOwnPropertyDescriptor(def,"shape");return desc?.
get?desc.get.raw:desc?.value}function sourceShape(schema){return rawShape(schema._zod.def)??schema._zod.def.shape}function deferProp(target,key,getter){
Object.defineProperty(target,key,{get(){let value=getter();return assignProp(this,key,value),value},enumerable:!0,configurable:!0})}
function putProp(target,key,value){key in target?assignProp(target,key,value):target[key]=value}function mirrorShape(target,source,keys,wrap){
let raw=sourceShape(source);for(let key of keys){let desc=Object.getOwnPropertyDescriptor(raw,key);desc.enumerable&&(desc.
get?deferProp(target,key,()=>{let value=source._zod.def.shape[key];return wrap?wrap(value,key):value}):putProp(target,key,
wrap?wrap(desc.value,key):desc.value))}}function mirrorProps(target,source){for(let key of Reflect.ownKeys(source)){let desc=Object.
getOwnPropertyDescriptor(source,key);desc.enumerable&&(desc.get?deferProp(target,key,()=>source[key]):putProp(target,key,
desc.value))}}function mergeDefs(...defs){let mergedDescriptors={};for(let def of defs){let descriptors=Object.getOwnPropertyDescriptors(
def);Object.assign(mergedDescriptors,descriptors)}return Object.defineProperties({},mergedDescriptors)}function cloneDef(schema){
return mergeDefs(schema._zod.def)}function getElementAtPath(obj,path){return path?path.reduce((acc,key)=>acc?.[key],obj):
obj}function promiseAllObject(promisesObj){let keys=Object.keys(promisesObj),promises=keys.map(key=>promisesObj[key]);return Promise.
all(promises).then(results=>{let resolvedObj={};for(let i=0;i<keys.length;i++)resolvedObj[keys[i]]=results[i];return resolvedObj})}
function randomString(length=10){let chars="abcdefghijklmnopqrstuvwxyz",str="";for(let i=0;i<length;i++)str+=chars[Math.
floor(Math.random()*chars.length)];return str}function esc(str){return JSON.stringify(str)}function slugify(input){return input.
toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var captureStackTrace="captu\
reStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};function isObject(data){return typeof data=="object"&&data!==
null&&!Array.isArray(data)}var allowsEval=cached(()=>{if(globalConfig.jitless||typeof navigator<"u"&&navigator?.userAgent?.
includes("Cloudflare"))return!1;try{let F=Function;return new F(""),!0}catch{return!1}});function isPlainObject(o){if(isObject(
o)===!1)return!1;let ctor=o.constructor;if(ctor===void 0||typeof ctor!="function")return!0;let prot=ctor.prototype;return!(isObject(
prot)===!1||Object.prototype.hasOwnProperty.call(prot,"isPrototypeOf")===!1)}function shallowClone(o){return isPlainObject(
o)?{...o}:Array.isArray(o)?[...o]:o instanceof Map?new Map(o):o instanceof Set?new Set(o):o}function numKeys(data){let keyCount=0;
for(let key in data)Object.prototype.hasOwnProperty.call(data,key)&&keyCount++;return keyCount}var getParsedType=data=>{
let t=typeof data;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(
data)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"symb\
ol":return"symbol";case"object":return Array.isArray(data)?"array":data===null?"null":data.then&&typeof data.then=="func\
tion"&&data.catch&&typeof data.catch=="function"?"promise":typeof Map<"u"&&data instanceof Map?"map":typeof Set<"u"&&data instanceof
Set?"set":typeof Date<"u"&&data instanceof Date?"date":typeof File<"u"&&data instanceof File?"file":"object";default:throw new Error(
`Unknown data type: ${t}`)}},propertyKeyTypes=new Set(["string","number","symbol"]),primitiveTypes=new Set(["string","nu\
mber","bigint","boolean","symbol","undefined"]);function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}
function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl._zod.parent=
inst),cl}function normalizeParams(_params){let params=_params;if(!params)return{};if(typeof params=="string")return{error:()=>params};
if(params?.message!==void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");
params.error=params.message}return delete params.message,typeof params.error=="string"?{...params,error:()=>params.error}:
params}function createTransparentProxy(getter){let target;return new Proxy({},{get(_,prop,receiver){return target??(target=
getter()),Reflect.get(target,prop,receiver)},set(_,prop,value,receiver){return target??(target=getter()),Reflect.set(target,
prop,value,receiver)},has(_,prop){return target??(target=getter()),Reflect.has(target,prop)},deleteProperty(_,prop){return target??
(target=getter()),Reflect.deleteProperty(target,prop)},ownKeys(_){return target??(target=getter()),Reflect.ownKeys(target)},
getOwnPropertyDescriptor(_,prop){return target??(target=getter()),Reflect.getOwnPropertyDescriptor(target,prop)},defineProperty(_,prop,descriptor){
return target??(target=getter()),Reflect.defineProperty(target,prop,descriptor)}})}function stringifyPrimitive(value){return typeof value==
"bigint"?value.toString()+"n":typeof value=="string"?`"${value}"`:`${value}`}function optionalKeys(shape){return Object.
keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="optional")}var NUMBER_FORMAT_RANGES={safeint:[
Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,
34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-92233720368547\
75808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function pick(schema,mask){let currDef=schema.
_zod.def,checks=currDef.checks;if(checks&&checks.length>0)throw new Error(".pick() cannot be used on object schemas cont\
aining refinements");let newShape={};return mirrorShape(newShape,schema,maskedKeys(schema,mask)),clone(schema,mergeDefs(
currDef,{shape:newShape,checks:[]}))}function maskedKeys(schema,mask){let raw=sourceShape(schema),keys=[];for(let key of Reflect.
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
checks??[]});return clone(a,def)}function partial(Class2,schema,mask,name2="partial"){let checks=schema._zod.def.checks;
if(checks&&checks.length>0)throw new Error(`.${name2}() cannot be used on object schemas containing refinements`);let selected=mask?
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
return Array.from(bytes).map(b=>b.toString(16).padStart(2,"0")).join("")}var Class=class{constructor(..._args){}};function members(proto,table2){
for(let key in table2){let desc=Object.getOwnPropertyDescriptor(table2,key);desc.get?Object.defineProperty(proto,key,{...desc,
enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){return Object.defineProperty(
inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){return own(inst,key,value,!1)}
function derived(computes,table2){for(let key in computes){let compute=computes[key];Object.defineProperty(table2,key,{configurable:!0,
enumerable:!0,get(){return own(this,key,compute(this))},set(value){own(this,key,value)}})}return table2}function defineBound(proto,key,fn){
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
try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name2,initializer2,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,
initialized=protoMembers&&new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name2))return}else{_zodDesc.
value=new Internals(def);try{Object.defineProperty(inst,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.
add(name2),initializer2(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,
up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own2;initialized.has(target)||(initialized.
add(target),members(target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(
proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.Parent??Object;class Definition extends Parent{}
Object.defineProperty(Definition,"name",{value:name2});function _(def){let inst=params?.Parent?newError(Definition):this;
init(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)fn();inst._zod.deferred=void 0}let pp=globalThis.
__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(
_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name2)}),Object.
defineProperty(_,"name",{value:name2}),_}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsyn\
c() instead.")}},$ZodEncodeError=class extends Error{constructor(name2){super(`Encountered unidirectional transform duri\
ng encode: ${name2}`),this.name="ZodEncodeError"}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.
__zod_globalConfig;function config(newConfig){return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}function _getMessage(){let internals=this._zod;return internals.message??(internals.message=JSON.stringify(internals.def,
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
c=>c[0])),parse2=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.
direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){let start=payload.
issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,inst),payload}}
return parse2(payload,ctx)}}var arraySize=input=>Array.isArray(input)?input.length:-1;function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(...prefixIssues(index,result.issues)),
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
has(input)||payload.issues.push({code:"invalid_value",values:def.values,input,inst}),payload}});var $ZodTransform=$constructor("$ZodTransform",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="optional",globalConfig.
memoizer?.guard(inst),inst._zod.parse=(payload,ctx)=>{if(ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.
name);let _out=def.transform(payload.value,payload);if(ctx.async)return(_out instanceof Promise?_out:Promise.resolve(_out)).
then(output2=>(payload.value=output2,payload));if(_out instanceof Promise)throw new $ZodAsyncError;return payload.value=
_out,payload}});function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.value,
payload}var $ZodOptional=$constructor("$ZodOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",
zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),inst._zod.optout="optional",defineLazyInternal(inst,
"values",zod=>{let values=zod.def.innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(
inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)}\
)?$`):void 0}),inst._zod.parse=(payload,ctx)=>{if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;
let result=def.innerType._zod.run({value:payload.value,issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(
payload,result2)):handleOptionalResult(payload,result)}return def.innerType._zod.run(payload,ctx)}});var $ZodNullable=$constructor("$ZodNullable",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.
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
result2=>handleCatchResult(payload,result2,def,ctx)):handleCatchResult(payload,result,def,ctx)}});var $ZodPipe=$constructor("$ZodPipe",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"values",zod=>zod.def.
in._zod.values),defineLazyInternal(inst,"optin",zod=>zod.def.in._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.def.
out._zod.optout),defineLazyInternal(inst,"propValues",zod=>zod.def.in._zod.propValues),inst._zod.parse=(payload,ctx)=>{if(ctx.
direction==="backward"){let right=def.out._zod.run(payload,ctx);return right instanceof Promise?right.then(right2=>handlePipeResult(
right2,def.in,ctx)):handlePipeResult(right,def.in,ctx)}let left=def.in._zod.run(payload,ctx);return left instanceof Promise?
left.then(left2=>handlePipeResult(left2,def.out,ctx)):handlePipeResult(left,def.out,ctx)}});function handlePipeResult(left,next,ctx){
return left.issues.some(iss=>iss.code!=="unrecognized_keys")?(left.aborted=!0,left):next._zod.run({value:left.value,issues:left.
issues},ctx)}var $ZodCustom=$constructor("$ZodCustom",(inst,def)=>{$ZodCheck.init(inst,def),$ZodType.init(inst,def),inst._zod.parse=(payload,_)=>payload,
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
return new ZodMiniLiteral({type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}var ZodMiniTransform=$constructor("ZodMiniTransform",(inst,def)=>{$ZodTransform.init(inst,def),ZodMiniType.init(inst,def)});
function transform(fn){return new ZodMiniTransform({type:"transform",transform:fn})}var ZodMiniOptional=$constructor("Zo\
dMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});function optional(innerType){return new ZodMiniOptional(
{type:"optional",innerType})}var ZodMiniNullable=$constructor("ZodMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)});
function nullable(innerType){return new ZodMiniNullable({type:"nullable",innerType})}var ZodMiniCatch=$constructor("ZodMiniCatch",(inst,def)=>{$ZodCatch.init(inst,def),ZodMiniType.init(inst,def)});function _catch(innerType,catchValue){
return new ZodMiniCatch({type:"catch",innerType,catchValue:typeof catchValue=="function"?catchValue:util_exports.constantCatch(
catchValue)})}var ZodMiniPipe=$constructor("ZodMiniPipe",(inst,def)=>{$ZodPipe.init(inst,def),ZodMiniType.init(inst,def)});function pipe(in_,out){
return new ZodMiniPipe({type:"pipe",in:in_,out})}var ZodMiniCustom=$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)});function refine(fn,_params={}){return _refine(ZodMiniCustom,fn,_params)}var PROTOCOL="dirigo.activity",VERSION=2,MAX_BODY_BYTES=255,MAX_ID_BYTES=16,STATES=["running","waiting","completed","fai\
led","interrupted"],REASONS=["permission","question","plan","auth","rate_limit","error"],encoder=new TextEncoder,byteLength=text3=>encoder.
encode(text3).length,sourceSchema=string2().check(_regex(/^[a-z0-9._-]{1,32}$/,'must be 1 to 32 of a-z, 0-9, ".", "_" an\
d "-"')),idSchema=optional(string2().check(refine(text3=>byteLength(text3)<=MAX_ID_BYTES,`must be at most ${MAX_ID_BYTES}\
 bytes`))),header={protocol:literal(PROTOCOL),version:literal(VERSION),source:sourceSchema},packetSchema=discriminatedUnion(
"operation",[object({...header,operation:literal("set"),state:_enum(STATES),presentation:_enum(["markOnly","markAndNotif\
y"]),message:optional(string2()),reason:optional(_enum(REASONS)),id:idSchema}),object({...header,operation:literal("clea\
r"),id:idSchema})]);var serialize=value=>JSON.stringify(value).replace(/[;\x7f-\x9f]/g,char=>`\\u${char.charCodeAt(0).toString(16).padStart(
4,"0")}`);function fit(packet){if(packet.operation==="clear"||packet.message===void 0)return packet;let room=MAX_BODY_BYTES-
byteLength(serialize({...packet,message:""}));if(room<0)return{...packet,message:void 0};let message="";for(let char of packet.
message){if(room-=byteLength(serialize(char))-2,room<0)break;message+=char}return{...packet,message}}function encode2(packet){
let body=serialize(fit(packetSchema.parse(packet)));if(byteLength(body)>MAX_BODY_BYTES)throw new RangeError(`The packet \
is over ${MAX_BODY_BYTES} bytes once its id is escaped. Use an id with fewer special characters.`);return`\x1B]777;notify;${PROTOCOL}\
;${body}\x07`}var wrapForTmux=sequence=>`\x1BPtmux;${sequence.replaceAll("\x1B","\x1B\x1B")}\x1B\\`;var TAB_ORDER=["waiting","running","failed","completed","interrupted"];var paneOf=env2=>env2.TMUX?/^%\d{1,9}$/.exec(env2.TMUX_PANE??"")?.[0]:void 0;function announcementOf(env2){let[version2="",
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
match(/[^,\s]+/g)??[],isOverridden=env2=>namesIn(env2).length>0,unknownOutputs=env2=>namesIn(env2).filter(name2=>name2!==
"off"&&!OUTPUT_NAMES.some(known=>known===name2)).map(name2=>({problem:`DIRIGO_OUTPUTS: unknown output "${name2}"`,advice:`\
Use ${OUTPUT_NAMES.join(", ")} or off`}));function named(env2,log){for(let{problem,advice}of unknownOutputs(env2))log(`${problem}\
. ${advice}`);let names=namesIn(env2);return names.includes("off")?[]:OUTPUT_NAMES.filter(name2=>names.includes(name2))}
function defaults({env:env2,native=[]}){let direct=!env2.TMUX&&!env2.ZELLIJ&&!env2.STY,inTmux=paneOf(env2)!==void 0,isLost=!announcementOf(
env2).asked&&mayBeFarFromTmux(env2),sendsOwnStatus=native.includes("program-status")&&!isLost,wanted={packet:direct&&announcementOf(
env2).asked,tmux:inTmux,"program-status":inTmux||!env2.TMUX&&!env2.STY&&!sendsOwnStatus&&!printsUnknownSequences(env2),"\
user-var":direct&&keepsUserVars(env2),progress:direct&&drawsProgress(env2)&&(isVsCode(env2)||!native.includes("progress")),
status:!0};return OUTPUT_NAMES.filter(name2=>wanted[name2])}function chooseOutputs(agent,log){let names=isOverridden(agent.
env)?named(agent.env,log):defaults(agent);return log(names.length>0?`outputs ${names.join(",")}`:"no output: DIRIGO_OUTP\
UTS chooses none"),names}var PHRASES={running:"Running",waiting:"Waiting for approval",question:"Waiting for an answer",completed:"Completed",failed:"\
Failed",interrupted:"Interrupted"};function packetOf(agent,activity){let header2={protocol:PROTOCOL,version:VERSION,source:agent.
source,id:paneOf(agent.env)};if(!activity)return encode2({...header2,operation:"clear"});let{state,reason}=activity,banner=agent.
wantsBanner&&(state==="completed"||state==="failed");return encode2({...header2,operation:"set",state,presentation:banner?
"markAndNotify":"markOnly",message:activity.message??PHRASES[reason==="question"?reason:state],reason})}var GOLDEN_RATIO=(1+Math.sqrt(5))/2,MAX_BODY_BYTES2=255;function offsetOf(place2=""){let[,machine="",number3]=/^(\S+)\s+\D*(\d+)\s*$/.
exec(place2)??[],first=[...machine].reduce((hash,char)=>(hash*31+char.charCodeAt(0))%1000003,0),turns=number3?(first+Number(
number3))*GOLDEN_RATIO:Math.random();return Math.floor(turns%1*PACE_MS)}function timesOf(state,now,offset){let hasBanner=state!==
void 0&&state!=="running",from=hasBanner?now+OWN_BANNER_MS:now,until=from+REPEAT_MS[state==="running"?state:"other"],pause=state===
"waiting"?now+LATE_BANNER_MS:until,times=hasBanner?[]:[now];for(let time4=from+PACE_MS-(from-offset+PACE_MS)%PACE_MS;time4<
until;time4+=PACE_MS)(time4<pause||time4>=pause+PACE_MS)&&times.push(time4);return times}function withNonce(packet,nonce){
let longer=`${packet.slice(0,-2)},"nonce":"${nonce}"}`;return new TextEncoder().encode(longer.slice(longer.indexOf("{"))).
length>MAX_BODY_BYTES2?packet:`${longer}\x07`}function pacedOutput(agent,host){let nonce=Math.random().toString(36).slice(
2,7),offset=offsetOf(),packet="",times=[];return{async open(){offset=offsetOf(await host.place?.()),host.log(`paced at ${offset}\
 ms past each second`)},show(activity){packet=withNonce(packetOf(agent,activity),nonce),times=timesOf(activity?.state,host.
clock.now(),offset)},nextRepeat:()=>times[0],repeat(){return times.shift(),host.write(packet)},close:()=>times.length>0?
host.write(packet):void 0}}var STATES2={running:"working",waiting:"blocked",completed:"done",failed:"error",interrupted:"idle"},MAX_MESSAGE_CHARS=512;
function encodeMessage(message){let plain=[...message.replace(new RegExp("\\p{Cc}","gu")," ")].slice(0,MAX_MESSAGE_CHARS).
join("");return btoa(String.fromCharCode(...new TextEncoder().encode(plain)))}function addressOf({source,env:env2,native=[]},activity){
let pane=paneOf(env2)?.slice(1),[state,app]=[activity&&STATES2[activity.state],`app=${source}`];if(!pane&&!native.includes(
"program-status")&&!native.includes("root-record"))return[`state=${state??"idle"}`,app,`dirigo=${state?"set":"clear"}`];
let id=`id=${["dirigo",source,pane].filter(Boolean).join("/")}`;return state?[`state=${state}`,id,app]:["state=clear",id]}
function programStatusOf(agent,activity){let pairs=addressOf(agent,activity);return activity?.state==="waiting"&&activity.
reason&&pairs.push(`kind=${activity.reason==="question"?"question":"permission"}`),activity?.message&&pairs.push(`msg=${encodeMessage(
activity.message)}`),`\x1B]7501;${pairs.join(":")}\x1B\\`}var BARS={running:"3",waiting:"4;100",failed:"2;100"},sequenceOf=(bar="0")=>`\x1B]9;4;${bar}\x07`;function progressOutput(host){
let bar;return{show(activity){return bar=activity&&BARS[activity.state],host.write(sequenceOf(bar))},nextRepeat:()=>bar?
host.clock.now()+KEEP_ALIVE_MS:void 0,repeat:()=>host.write(sequenceOf(bar)),async close(keep){bar&&keep==="outcome"&&await host.
write(sequenceOf())}}}var MAX_WAITING=8;function openQueue(name2,output,{clock:clock2,log}){let waiting=[],last=Promise.resolve(),closed,cancelRepeat;
function enqueue(call){cancelRepeat?.();let done=last.then(call).then(()=>last===done&&!closed?planRepeat():void 0).catch(
error=>log(`${name2} failed: ${error}`));return last=done,done}function planRepeat(){let time4=output.nextRepeat?.();time4!==
void 0&&(cancelRepeat=clock2.after(Math.max(0,time4-clock2.now()),()=>{enqueue(()=>output.repeat?.())}))}function showNext(){
let next=waiting.shift();if(next&&(waiting.length===0||clock2.now()-next.at<1e3))return output.show(next.activity)}return output.
open&&enqueue(output.open),{show(activity){closed||(waiting.push({activity,at:clock2.now()})>MAX_WAITING?waiting.shift():
enqueue(showNext))},close(keep){return output.stop?.(),closed??=enqueue(()=>output.close?.(keep)),closed}}}var joinQueues=queues=>({
show(activity){for(let queue of queues)queue.show(activity)},async close(keep){await Promise.all(queues.map(queue=>queue.
close(keep)))}});var ITERM_STATUS={running:"status=Working;indicator=#5f87ff",waiting:"status=Waiting;indicator=#ffaf00",completed:"statu\
s=Work done;indicator=#00af5f",failed:"status=Error while working;indicator=#ff5f5f",interrupted:"status=Idle (interrupt\
ed);indicator=#9e9e9e"},setUserVar=(name2,value="")=>`\x1B]1337;SetUserVar=${name2}=${btoa(value)}\x07`;function userVarsOf({
source,env:env2,native},activity){let vars=setUserVar("dirigo_source",activity&&source)+setUserVar("dirigo_state",activity?.
state);return!showsItermStatus(env2)||native?.includes("iterm-status")?vars:`${vars}\x1B]21337;${activity?ITERM_STATUS[activity.
state]:"status=;indicator="}\x07`}function openInBand(names,agent,host){let once=sequenceOf2=>({show:activity=>host.write(sequenceOf2(agent,activity))}),outputs={
packet:()=>announcementOf(agent.env).paced?pacedOutput(agent,host):once(packetOf),"program-status":()=>once(programStatusOf),
"user-var":()=>once(userVarsOf),progress:()=>progressOutput(host)};return joinQueues(names.map(name2=>openQueue(name2,outputs[name2](),
host)))}var MAX_CHANGES=16,fileSafe=text3=>text3.replace(/[^\w.-]/g,"_");function statusOutput(agent,store,{clock:clock2,log},hasTab){
let{source,env:env2,record:record2={}}=agent,{key,shared,pid:pid2=agent.pid,owner=agent.pid}=record2,id=fileSafe([source,
!shared&&pid2,key].filter(Boolean).join("-")),name2=`${!shared&&agent.pid||0}.${id}.json`,opened=clock2.now(),origin,changes=[],
canIdle=hasTab&&!shared;function save(finished){if(!origin)return;let{cwd=origin.cwd,tty=origin.tty}=record2,pane=record2.
pane??(tty&&paneOf(env2)),socket=pane&&env2.TMUX?.replace(/(,[^,]*){2}$/,""),stored2={...origin,id,source,pid:pid2,owner:owner??
origin.writer,cwd,tty,pane,socket,opened,finished,changes};return store.save(name2,JSON.stringify(stored2))}function change(state,reason){
let since=Math.max(clock2.now(),(changes.at(-1)?.since??0)+1);return changes=[...changes.filter(earlier=>since-earlier.since<
2e3),{state,reason,since}].slice(-MAX_CHANGES),save()}function remove2(){return changes=[],store.save(name2,void 0)}return{
async open(){let{isTool,...found}=await store.open(owner,!hasTab&&!key);if(isTool)return log("no record: this agent is a\
nother agent's tool");origin=found;let earlier=store.load?.(name2);earlier&&earlier.started===found.started&&earlier.boot===
found.boot?changes=earlier.changes:canIdle&&await change(null)},show(activity){if(!activity)return canIdle?change(null):
remove2();let{state,reason}=activity,last=changes.at(-1);if(isOutcome(activity)||state!==last?.state||reason!==last.reason)
return change(state,reason)},stop(){canIdle=!1},close(keep){let state=changes.at(-1)?.state;if(state===null&&keep!=="all")
return remove2();if(keep==="outcome"&&state&&isOutcome({state}))return save(!0)}}}var batch=commands=>commands.flatMap(command=>[";",...command]).slice(1),script=commands=>commands.map(words=>words.map(
word=>/^[\w@-]+$/.test(word)?word:`'${word}'`).join(" ")).join(" ; ");function patientTmux({tmux,clock:clock2,log}){let isStopped=!1;
async function ask2(args){for(;;){let start=clock2.now(),[result]=await Promise.allSettled([tmux(args)]),isLate=clock2.now()-
start>PROGRAM_TIMEOUT_MS/2;if(result.status==="fulfilled"&&(result.value||!isLate))return result.value;if(result.status===
"rejected"&&!isLate)throw result.reason;if(isStopped)throw new Error("tmux did not answer in time");log("tmux does not a\
nswer, and is asked again")}}function stop(){isStopped=!0}return{ask:ask2,stop}}var MARKS="#{?@dirigo_seen,1,}#{s/[^a-z0-9 <>._-]+//:@dirigo_marks}",FIELDS=["state","source","since","pid","reason"];function parseMarks(text3){
return[...text3.matchAll(/<(.) (\w+) ([^ ]+) (\d+) (\d*) (\w*)>/g)].flatMap(([,letter,name2,source="",since,pid2,reason])=>{
let state=TAB_ORDER.find(known=>known===name2);if(!state)return[];let seen=isOutcome({state})&&(letter==="s"||text3.startsWith(
"1"));return{state,source,since:Number(since),pid:Number(pid2)||void 0,reason:reason||void 0,seen}})}var rankOf=({state,
seen})=>TAB_ORDER.indexOf(state)+(seen?TAB_ORDER.length:0),textOf=mark=>`<${mark.seen?"s":mark.state[0]} ${FIELDS.map(field=>mark[field]).
join(" ")}>`;function commandsFor(pane,{marks,news}){let sorted=marks.toSorted((a,b)=>rankOf(a)-rankOf(b)),[list3,[first]]=[
sorted.map(textOf).join(""),sorted],set=(name2,value)=>value?["set","-pqt",pane,`@dirigo_${name2}`,`${value}`]:["set","-\
pqut",pane,`@dirigo_${name2}`];return{commands:[set("marks",list3),...FIELDS.map(field=>set(field,first?.[field])),...news?
[set("change",`${news.state} ${news.source}`),set("change",void 0)]:[],set("seen",first?.seen?1:void 0)],stored:`${first?.
seen?1:""}${list3}`}}function editorOf(tmux,pane){let known="";return async edit=>{for(;;){let{commands,stored:stored2}=commandsFor(
pane,edit(parseMarks(known))),present=`#{pane_id}:${MARKS}`,branches=[[...commands,["display","-p","stored"]],[["display",
"-pt",pane,present]]].map(script),answer=await tmux(["if","-Ft",pane,`#{==:${present},${pane}:${known}}`,...branches]),[
,id,marks=stored2]=/^(%\d+):(.*)/.exec(answer)??[];if(known=marks,id!==pane)return}}}function withReport(marks,{source,pid:pid2},activity,now){let others=marks.filter(mark2=>mark2.source!==source);if(!activity)
return{marks:others};let{state,reason}=activity,goesOn=isOutcome(activity)?void 0:marks.find(mark2=>mark2.source===source&&
mark2.state===state),mark={state,source,since:goesOn?.since??Math.floor(now/1e3),pid:pid2,reason};return{marks:[...others,
mark],news:goesOn?void 0:mark}}function tmuxOutput(pane,agent,host){let{ask:ask2,stop}=patientTmux(host),edit=editorOf(ask2,
pane),hasMark=!1;return{show(activity){hasMark=activity!==void 0;let now=host.clock.now();return edit(marks=>withReport(
marks,agent,activity,now))},stop,async close(keep){keep!=="outcome"||!hasMark||!agent.pid||await edit(marks=>({marks:marks.
map(mark=>mark.source===agent.source?{...mark,pid:void 0}:mark)}))}}}var NOTIFIES="#{?@dirigo_fault,,#{?@dirigo_script,#{m/r:^(on|9|777|99)$,#{@dirigo_notify}},}}",PANES="#{W:#{P:#{pane_id}\
 }}",CLIENT=`#{?client_control_mode,,client #{client_pid} #{client_tty} #{client_termname}|${PANES}}`;async function listClients(tmux,...first){
let server=["display","-p",`notifies ${NOTIFIES}`],printed=await tmux(batch([...first,["list-clients","-F",CLIENT],server])),
clients=[...printed.matchAll(/^client (\d+) (\/dev\/[\w/]+) (.*)\|(.*)$/gm)].map(([,pid2,tty="",term="",panes=""])=>({pid:Number(
pid2),tty,term,panes:panes.split(" ")})),notifies=/^notifies 1$/m.test(printed);return{clients,notifies,printed}}function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).data}catch{return}}var OUTER_OUTPUTS=["packet","program-status"],outputsOfClient=env2=>OUTER_OUTPUTS.filter(name2=>name2==="packet"?announcementOf(
env2).asked:!printsUnknownSequences(env2));var MAX_MESSAGE_CHARS2=512,sentSchema=object({activity:object({state:_enum(STATES),reason:optional(_enum(REASONS)),message:optional(
string2())}),terminals:array(object({pid:number2(),tty:string2(),outputs:array(_enum(OUTER_OUTPUTS))}))});function encode3({
activity:{state,reason,message},terminals}){let activity={state,reason,message:message&&[...message].slice(0,MAX_MESSAGE_CHARS2).
join("")};return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify({activity,terminals}))))}function decode2(text3){
if(!(!/^[A-Za-z0-9+/]+={0,2}$/.test(text3)||text3.length%4>0))return parseJson(sentSchema,new TextDecoder().decode(Uint8Array.
from(atob(text3),char=>char.charCodeAt(0))))}var sentOption=(pane,source)=>`@dirigo_sent_${pane.slice(1)}_${source}`,storeSent=(option,sent)=>sent?
["set","-s",option,encode3(sent)]:["set","-squ",option],parseSent=options=>[...options.matchAll(/^(@dirigo_sent_(\d+)_(\S+)) (\S+)$/gm)].
flatMap(([,option="",id,source="",text3=""])=>{let sent=decode2(text3);return sent?{option,pane:`%${id}`,source,text:text3,
sent}:[]});function tmuxAttachedOutput(pane,agent,host){let{ask:ask2,stop}=patientTmux(host),option=sentOption(pane,agent.source),opened=new Map;
async function open({pid:pid2,tty,term},notifies){let{LC_DIRIGO_ACTIVITY,VTE_VERSION}=await host.attached?.variablesOf(pid2)??
{},env2={...agent.env,TERM:term,LC_DIRIGO_ACTIVITY,VTE_VERSION},outputs=outputsOfClient(env2);host.log(`outputs for ${tty}\
 ${outputs.join(",")}`);let place2=opened.size===0?host.place:void 0,wantsBanner=agent.wantsBanner&&!notifies,write=sequences=>host.
attached?.write(tty,sequences),queue=openInBand(outputs,{...agent,env:env2,wantsBanner},{...host,place:place2,write}),entry={
terminal:{pid:pid2,tty,outputs},queue};return opened.set(pid2,entry),entry}let showing=({clients})=>clients.filter(({panes})=>panes.
includes(pane)),pidsOf=listing=>`${showing(listing).map(({pid:pid2})=>pid2)}`;async function note(activity,listing){let terminals=[];
for(let client of showing(listing))terminals.push((opened.get(client.pid)??await open(client,listing.notifies)).terminal);
let next=await listClients(ask2,storeSent(option,{activity,terminals}));return pidsOf(next)===pidsOf(listing)?next:note(
activity,next)}return{async show(activity){let listing=activity?await note(activity,await listClients(ask2)):await listClients(
ask2,["show","-sq",option],storeSent(option,void 0)),noted=parseSent(listing.printed).flatMap(({sent})=>sent.terminals);
for(let client of listing.clients)!opened.has(client.pid)&&noted.some(({pid:pid2})=>pid2===client.pid)&&await open(client,
listing.notifies);for(let[pid2,{queue}]of opened)showing(listing).some(client=>client.pid===pid2)||(listing.clients.some(
client=>client.pid===pid2)&&queue.show(void 0),opened.delete(pid2),queue.close());for(let client of showing(listing))(opened.
get(client.pid)??await open(client,listing.notifies)).queue.show(activity)},stop,async close(keep){await Promise.all([...opened.
values()].map(({queue})=>queue.close(keep)))}}}var IS_READ="#{?pane_pipe,#{?@dirigo_piped,read,},}";function tmuxReaderOutput(pane,agent,host,direct){let format=`${IS_READ}\
 #{?#{m:* ${agent.source} *,#{@dirigo_marks}},marked,}`,{ask:ask2,stop}=patientTmux(host),showsDirectly=!1;return{async show(activity){
let answer=await ask2(["display-message","-p","-t",pane,format]).catch(()=>""),isRead=answer.includes("read");(activity?
!isRead:showsDirectly||!isRead&&answer.includes("marked"))&&direct.show(activity),showsDirectly=activity!==void 0&&!isRead,
isRead&&await host.write(packetOf(agent,activity))},stop,close:direct.close}}function openOnTab(names,agent,host){let pane=paneOf(agent.env),queues=[];if(names.includes("tmux")&&(pane?queues.push(openQueue(
"tmux",tmuxOutput(pane,agent,host),host)):host.log("tmux skipped: TMUX and TMUX_PANE name no pane")),pane&&!isOverridden(
agent.env))queues.push(openQueue("tmux-attached",tmuxAttachedOutput(pane,agent,host),host));else{let write=sequences=>host.
write(agent.env.TMUX?wrapForTmux(sequences):sequences),inBand=names.filter(name2=>name2!=="tmux"&&name2!=="status");queues.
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
void 0),closing=outputs.close(keep),closing)}}}function connect(fold2,reporter,log,facts=fold2.initial){return log("begi\
n"),event=>(log(`event ${JSON.stringify(event)}`),facts=fold2.step(facts,event),reporter.report(fold2.activity(facts)),facts)}var TRAITS=["LC_DIRIGO_ACTIVITY","LC_TERMINAL","LC_TERMINAL_VERSION","PTYXIS_VERSION","TERM_PROGRAM","TERM_PROGRAM_VERSI\
ON","VTE_VERSION","WT_SESSION"],TERMINAL_VARIABLES=[...TRAITS,"TERM","DIRIGO_OUTPUTS"],namesTerminal=env2=>[...TRAITS,"D\
IRIGO_RUN","TMUX","STY","ZELLIJ"].some(name2=>env2[name2]);function ownersOf(row,table2){if(!row?.tty)return[];let leader=row;for(;leader?.tty===row.tty&&!leader.isLeader;)leader=
table2.get(leader.parent);leader?.tty!==row.tty&&(leader=table2.list().find(({tty,isLeader})=>isLeader&&tty===row.tty));
let owner=leader&&table2.get(leader.parent);return owner?[owner,...owner.isInForeground?ownersOf(owner,table2):[]]:[]}var isSameKind=(env2,owner)=>!owner.
env?.TERM||owner.env.TERM===env2.TERM&&owner.env.TERM_PROGRAM===env2.TERM_PROGRAM,isRelay=(env2,owner)=>owner.isInForeground&&
isSameKind(env2,owner);function staleIn(env2,owner){let isOther=pid2=>Number(pid2)>0&&Number(pid2)!==owner.pid,isInOtherTmux=isOther(
env2.TMUX?.split(",").at(-2));return[...isInOtherTmux?["TMUX","TMUX_PANE"]:[],...isInOtherTmux&&announcementOf(env2).byTmux?
["LC_DIRIGO_ACTIVITY"]:[],...isOther(env2.STY?.split(".")[0])?["STY"]:[],...owner.program.includes("zellij")?[]:["ZELLIJ"],
...isSameKind(env2,owner)?[]:TRAITS.filter(name2=>owner.env?.[name2]===env2[name2])]}function withoutStale(env2,owners){
let last=owners?.findIndex(owner=>!isRelay(env2,owner))??-1,terminal=owners?.[last],stale=terminal?staleIn(env2,terminal):
[],without=names=>Object.fromEntries(Object.entries(env2).filter(([name2])=>!names.includes(name2)));if(!env2.DIRIGO_RUN)
return without(stale);let run2=owners?.find(({pid:pid2},at)=>`${pid2}`===env2.DIRIGO_RUN&&(!terminal||at<=last));if(!run2&&
(!owners||terminal))return without([...stale,"DIRIGO_RUN","LC_DIRIGO_ACTIVITY"]);let isChosenInside=run2?.env&&env2.DIRIGO_OUTPUTS&&
env2.DIRIGO_OUTPUTS!==run2.env.DIRIGO_OUTPUTS;return{...without(stale),LC_DIRIGO_ACTIVITY:env2.LC_DIRIGO_ACTIVITY,DIRIGO_OUTPUTS:isChosenInside?
env2.DIRIGO_OUTPUTS:"packet"}}var rowOf=info=>({...info,isInForeground:info.group===info.foregroundGroup,program:info.argv[0]??""}),table={get(pid2){let info=pid2>
0?processes.get(pid2):void 0;return info&&rowOf(info)},list:()=>processes.list().map(rowOf)};function envInTerminal(pid2,env2){
if(!namesTerminal(env2))return env2;let row=table.get(pid2),owners=ownersOf(row,table).map(owner=>({...owner,env:processes.
env(owner.pid)}));return withoutStale(env2,row&&!row.tty?void 0:owners)}import{existsSync as existsSync2,lstatSync,mkdirSync,readdirSync as readdirSync2,readFileSync as readFileSync2,renameSync,
rmSync,statSync as statSync2,truncateSync,writeFileSync}from"node:fs";import{homedir}from"node:os";import{join}from"node:path";
import{setImmediate}from"node:timers/promises";var MAX_TIME=864e13,text=optional(string2()),pid=optional(int32().check(_positive())),time2=number2().check(_gte(0),_lte(
MAX_TIME)),changeSchema=object({state:nullable(_enum(STATES)),reason:optional(string2().check(_regex(/^\w+$/))),since:time2}),
recordSchema=object({id:string2(),source:sourceSchema,pid,owner:pid,started:text,boot:text,launcher:pid,writer:pid,name:text,
cwd:text,tty:text,pane:text,socket:text,opened:time2,finished:optional(boolean2()),changes:array(changeSchema).check(_minLength(
1))});import{basename}from"node:path";function*ancestorsOf(info){let parent=info&&info.parent>0?processes.get(info.parent):void 0;parent&&(yield parent,yield*ancestorsOf(
parent))}function cwdOf(pid2){try{return pid2===process.pid?process.cwd():processes.cwd(pid2)}catch{return}}function launcherOf(info){
let[parent]=ancestorsOf(info);if(!info||!parent||parent.tty!==info.tty)return;let[program2="",,...args]=parent.argv;return basename(
program2)==="node"&&info.command.endsWith(args.join(" "))?parent.pid:void 0}function originOf(pid2,agents){let info=processes.
get(pid2);return{boot:processes.bootId(),started:processes.startTimes([pid2]).get(pid2),launcher:launcherOf(info),writer:process.
pid,cwd:cwdOf(pid2),tty:info?.tty,isTool:agents.length>0&&[...ancestorsOf(info)].some(ancestor=>agents.includes(ancestor.
pid))}}var MAX_RECORD_BYTES=64*1024,space2;function statusFolder(env2){return space2??=processes.space(),join(env2.XDG_CACHE_HOME||
join(env2.HOME||homedir(),".cache"),`dirigo-status-${space2}`)}function makeStatusFolder(folder2){if(mkdirSync(folder2,{
recursive:!0,mode:448}),statSync2(folder2).uid!==process.getuid?.())throw new Error(`${folder2} belongs to another user`)}
function readRecord(path){try{let stats=lstatSync(path);return!stats.isFile()||stats.size>MAX_RECORD_BYTES?void 0:parseJson(
recordSchema,readFileSync2(path,"utf8"))}catch{return}}function tidy(folder2){let live=[];for(let name2 of readdirSync2(
folder2)){let pid2=Number(/^([1-9]\d*)\.(.*\.json|.*\.seen|tmp)$/.exec(name2)?.[1]);if(!pid2)continue;let path=join(folder2,
name2),stats=lstatSync(path,{throwIfNoEntry:!1});isAlive(pid2)?live.push(pid2):stats?.isFile()&&Date.now()-stats.mtimeMs>
36e5&&rmSync(path,{force:!0})}return live}function recordsOf(env2){let pathOf3=name2=>join(statusFolder(env2),name2);return{
async open(pid2,mayBeTool){await setImmediate();let agents=existsSync2(statusFolder(env2))?tidy(statusFolder(env2)):[];return originOf(
pid2??process.pid,mayBeTool?agents:[])},load:name2=>readRecord(pathOf3(name2)),save(name2,text3){let[path,draft]=[pathOf3(
name2),pathOf3(`${process.pid}.tmp`)];if(text3===void 0)return rmSync(path,{force:!0});makeStatusFolder(statusFolder(env2));
try{writeFileSync(draft,text3,{mode:384}),renameSync(draft,path)}catch(error){throw rmSync(draft,{force:!0}),existsSync2(
path)&&truncateSync(path),error}}}}var clock={now:()=>Date.now(),after(ms,call){let timer=setTimeout(call,ms);return()=>clearTimeout(timer)}};function tmuxOf({
env:env2},log){return async args=>{let options={env:{...env2},timeout:PROGRAM_TIMEOUT_MS,killSignal:"SIGKILL"},{stdout}=await promisify(
execFile2)("tmux",args,options);return log(`write tmux ${args.join(" ")}`),stdout}}var placeOf=(pid2=process.pid)=>`${hostname()}\
 ${processes.get(pid2)?.tty}`;function openReporter(found,tty,log,options){let agent={...found,env:envInTerminal(found.pid??
process.pid,found.env)},terminal=tty?openTerminal(tty,log):void 0,write=async sequences=>{await options?.divert?.(sequences)||
await terminal?.write(sequences)},records=options?.unlisted?void 0:recordsOf(agent.env),host={clock,log,write,tmux:tmuxOf(
agent,log),attached:attachedTerminals(log),place:()=>placeOf(agent.pid),records},reporter=createReporter(agent,host,{...options,
hasTab:terminal!==void 0});return{report:reporter.report,async close(how){await new Promise(resolve=>{let cancel=clock.after(
CLOSE_TIMEOUT_MS,resolve);reporter.close(how).then(cancel).then(resolve)}),terminal?.close()}}}async function guard(log,act){try{await act()}catch(error){log(`error: ${error}`)}}import{readFileSync as readFileSync3}from"node:fs";import{homedir as homedir2}from"node:os";import{join as join2}from"node:path";
function stored({XDG_DATA_HOME,HOME}){try{let file=join2(XDG_DATA_HOME||join2(HOME||homedir2(),".local/share"),"dirigo/b\
in/cli-variables");return readFileSync3(file,"utf8").match(/(?<=^tool )\S+/gm)??[]}catch{return[]}}var isToolTerminal=env2=>[
...define_globalThis_DIRIGO_TOOL_VARIABLES_default??[],...stored(env2)].some(variable=>{let[name2="",value]=variable.split(
"=");return value?env2[name2]===value:!!env2[name2]});function createSteadyClock(){let lead=Date.now()-performance.now(),[lost,lostBefore]=[0,0];return(at=Date.now())=>{let[before,
now,after]=[performance.now(),Date.now(),performance.now()],step2=lead-(now-before);return lead=now-after,step2>CLOCK_STEP_MS&&
([lost,lostBefore]=[lost+Math.ceil(step2),lost]),at+(at>now+CLOCK_STEP_MS?lostBefore:lost)}}var steady=createSteadyClock();import{spawn as spawn2}from"node:child_process";import{chmodSync,existsSync as existsSync6}from"node:fs";import{dirname as dirname4}from"node:path";
import{setImmediate as setImmediate2}from"node:timers/promises";import{existsSync as existsSync3,readdirSync as readdirSync3,readFileSync as readFileSync4,rmSync as rmSync2,statSync as statSync3}from"node:fs";
import{join as join3}from"node:path";var MAX_PAYLOAD_BYTES=64*1024*1024,hasMessages=folder2=>readdirSync3(folder2).some(
name2=>name2.endsWith(".head"));function takeLoss(folder2){let path=join3(folder2,"lost");return existsSync3(path)?(rmSync2(
path,{force:!0}),!0):!1}function readEnv(path){let pairs=existsSync3(path)?[...readFileSync4(path,"utf8").matchAll(/^(\w+)=(.*)$/gm)]:
[];return pairs.length>0?Object.fromEntries(pairs.map(([,name2,value])=>[name2,value])):void 0}function*takeMessages(folder2){
let names=readdirSync3(folder2),bodies=names.flatMap(name2=>{let stat=name2.endsWith(".body")&&statSync3(join3(folder2,name2),
{throwIfNoEntry:!1});return stat?{hook:Number.parseInt(name2,10),at:stat.mtimeMs}:[]});for(let{hook,at}of bodies.sort((a,b)=>a.
at-b.at||a.hook-b.hook)){let[head,body]=[join3(folder2,`${hook}.head`),join3(folder2,`${hook}.body`)],fields=names.includes(
`${hook}.head`)?readFileSync4(head,"utf8"):"";if(!fields.endsWith("\0end\0"))continue;let payload=statSync3(body).size<=
MAX_PAYLOAD_BYTES?readFileSync4(body,"utf8"):void 0,variables=join3(folder2,`${hook}.env`),env2=readEnv(variables);for(let path of[
head,body,variables])rmSync2(path,{force:!0});let[logFile="",pid2,...notes]=fields.split("\0").slice(0,-2);yield{logFile,
pid:Number(pid2),notes,at,payload,env:env2}}}import{lstatSync as lstatSync2,readdirSync as readdirSync4,rmSync as rmSync3}from"node:fs";import{basename as basename2,
dirname,join as join4}from"node:path";var TAKEOVER_MS={poll:10,timeout:3e3};function isOlder(path,ms){let stat=lstatSync2(path,{throwIfNoEntry:!1});return stat!==void 0&&!stat.isSymbolicLink()&&stat.
uid===process.getuid?.()&&Date.now()-stat.mtimeMs>ms}function removeOldMessages(folder2,log){for(let name2 of readdirSync4(
folder2))!/^\d+\.(body|head|env)$/.test(name2)||!isOlder(join4(folder2,name2),6e4)||(rmSync3(join4(folder2,name2),{force:!0}),
name2.endsWith(".body")&&log(`dropped an event: ${join4(folder2,name2)} was left over`))}function removeLeftovers(folder2,log){
removeOldMessages(folder2,log);let prefix=basename2(folder2).slice(0,-processes.space().length);for(let name2 of readdirSync4(
dirname(folder2))){let other=join4(dirname(folder2),name2);other===folder2||!name2.startsWith(prefix)||!/^[\da-f]{8}-\d+$/.
test(name2.slice(prefix.length))||(isOlder(other,6048e5)?rmSync3(other,{recursive:!0,force:!0}):isOlder(other,6e4)&&removeOldMessages(
other,log))}}import{appendFileSync as appendFileSync2,readdirSync as readdirSync5,rmSync as rmSync4,statSync as statSync4}from"node:fs";
import{join as join5}from"node:path";import{setTimeout as sleep2}from"node:timers/promises";var WAKE_SIGNAL="SIGURG",pathOf=(folder2,pid2)=>join5(folder2,`follower.${pid2}`),follows=(folder2,info)=>info?.command.
endsWith(`follower.mjs ${folder2}`)??!1;function wrappersOf(folder2,parent=process.ppid){let info=processes.get(parent);
return info&&follows(folder2,info)?[parent,...wrappersOf(folder2,info.parent)]:[]}function holders(folder2){return readdirSync5(
folder2).flatMap(name2=>{let pid2=Number(/^follower\.(\d+)$/.exec(name2)?.[1]),stat=pid2&&statSync4(join5(folder2,name2),
{throwIfNoEntry:!1});if(!stat)return[];let isHeld=pid2===process.pid||follows(folder2,processes.get(pid2))&&!wrappersOf(
folder2).includes(pid2);return isHeld||rmSync4(join5(folder2,name2),{force:!0}),isHeld?{pid:pid2,at:stat.mtimeMs}:[]}).sort(
(a,b)=>a.at-b.at||a.pid-b.pid).map(({pid:pid2})=>pid2)}var isReplaced=folder2=>(holders(folder2).at(-1)??process.pid)!==
process.pid,unlock=folder2=>rmSync4(pathOf(folder2,process.pid),{force:!0});function signal(pid2,name2){try{process.kill(
pid2,name2)}catch{}}async function lock(folder2){let deadline=performance.now()+TAKEOVER_MS.timeout,own2=[process.pid,...wrappersOf(
folder2)],running=processes.list().flatMap(info=>follows(folder2,info)&&!own2.includes(info.pid)?info.pid:[]);for(;;){appendFileSync2(
pathOf(folder2,process.pid),"");let older=holders(folder2);if(older.pop()!==process.pid)return!1;let isLate=performance.
now()>deadline,others=new Set(isLate?older:[...older,...running.filter(isAlive)]);if(others.size===0)return!0;for(let pid2 of others)
signal(pid2,isLate?"SIGKILL":WAKE_SIGNAL);await sleep2(TAKEOVER_MS.poll)}}import{existsSync as existsSync4,readdirSync as readdirSync6,readFileSync as readFileSync5,renameSync as renameSync2,rmSync as rmSync5,
writeFileSync as writeFileSync2}from"node:fs";import{join as join6}from"node:path";var idOf=(pid2,unplaced)=>unplaced?`${pid2}\
-${unplaced.key.replace(/[^\w-]/g,"_")}`:`${pid2}`,pathOf2=(folder2,id)=>join6(folder2,`tab.${id}`);function removeSnapshot(folder2,id){
for(let suffix of["",".new"])rmSync5(pathOf2(folder2,id)+suffix,{force:!0})}function saveSnapshot(folder2,id,snapshot){let path=pathOf2(
folder2,id);try{writeFileSync2(`${path}.new`,JSON.stringify(snapshot)),renameSync2(`${path}.new`,path)}catch(error){throw removeSnapshot(
folder2,id),error}}var snapshotIds=folder2=>readdirSync6(folder2).flatMap(name2=>/^tab\.(\d[\w-]*)$/.exec(name2)?.[1]??[]),
readSnapshot=(folder2,id)=>existsSync4(pathOf2(folder2,id))?JSON.parse(readFileSync5(pathOf2(folder2,id),"utf8")):void 0;import{statSync as statSync5}from"node:fs";function measureStillness(tty){let since=Date.now()-8e3,drawnAt=0,sweeps=0;return{sweep(){let before=drawnAt;return drawnAt=
statSync5(tty,{throwIfNoEntry:!1})?.mtimeMs??0,sweeps=drawnAt===before?sweeps+1:0,sweeps*650<6e4?!1:(sweeps=0,drawnAt>=since)},
reset(){sweeps=0}}}import{closeSync as closeSync2,constants as constants3,openSync as openSync2,readSync,statSync as statSync6}from"node:fs";var MAX_LINE_BYTES=1024*1024,BACKLOG_BYTES=256*1024,MAX_GROWTH_BYTES=64*1024*1024,NEWLINE=10;function readAt(path,offset,length){
let fd=openSync2(path,constants3.O_RDONLY|constants3.O_NONBLOCK);try{let buffer=Buffer.allocUnsafe(length);return buffer.
subarray(0,readSync(fd,buffer,0,length,offset))}finally{closeSync2(fd)}}function tailFile(path,onLines,log,position){let closed=!1;
function readLines(from,size){let bytes=readAt(path,from.offset,Math.min(size-from.offset,MAX_LINE_BYTES)),end=bytes.lastIndexOf(
NEWLINE)+1;return end===0&&bytes.length<MAX_LINE_BYTES?void 0:(position={inode:from.inode,offset:from.offset+(end||bytes.
length),midLine:end===0},bytes.toString("utf8",0,end).split(`
`).slice(from.midLine?1:0).map(line=>line.trim()).filter(Boolean))}function read3(){let stat=statSync6(path,{throwIfNoEntry:!1});
if(!stat?.isFile()){let lost=position;position=void 0,lost&&onLines([],"broken");return}let unread=stat.size-(position?.
offset??0);if(position?.inode!==stat.ino||unread<0||unread>MAX_GROWTH_BYTES){let batch2=position?"broken":"backlog",offset=Math.
max(0,stat.size-BACKLOG_BYTES);position={inode:stat.ino,offset,midLine:offset>0},onLines(readLines(position,stat.size)??
[],batch2)}for(;!closed&&position&&position.offset<stat.size;){let lines=readLines(position,stat.size);if(!lines)return;
lines.length>0&&onLines(lines,"new")}}let reading=!1;function catchUp(){closed||reading||(reading=!0,guard(log,read3),reading=
!1)}return{get position(){return position},catchUp,close(){closed=!0}}}import{existsSync as existsSync5,statSync as statSync7,watch}from"node:fs";import{basename as basename3,dirname as dirname2}from"node:path";function watchFile(path,onChange){let watcher,timer;function stop(){clearTimeout(timer),watcher?.close()}function arm(target,missing){
if(!existsSync5(target))return arm(dirname2(target),basename3(target));let concerns=name2=>!missing||!name2||name2===missing||
name2===basename3(target);try{return process.platform!=="linux"&&!statSync7(target).isFile()?!1:(watcher=watch(target,(_,name2)=>concerns(
name2)&&rest()).on("error",rest),!0)}catch{return!1}}function rest(){stop(),timer=setTimeout(resume,30),onChange()}function resume(){
arm(path)||(timer=setTimeout(resume,250)),onChange()}return timer=setTimeout(resume),stop}function followTab(rules2,folder2,info,followerLog,{snapshot,unplaced=snapshot?.unplaced,hookEnv=snapshot?.hookEnv}){let{
pid:pid2,started}=info,tty=unplaced?void 0:info.tty,id=idOf(pid2,unplaced),{cli,fold:fold2,format}=rules2,ownEnv=processes.
env(pid2)??{},env2=Object.keys(ownEnv).length>0?ownEnv:hookEnv,mode=rules2.modeOf?.(pid2)??cli.modeOf(info.argv.slice(1));
if(mode==="server"){followerLog(`silent: process ${pid2} is another program's server`);return}if(!tty&&!unplaced&&mode!==
"headless"){followerLog(`no terminal: process ${pid2} has none`);return}if(!env2){followerLog(`silent: the variables of \
process ${pid2} cannot be read. See \`dirigo doctor\``);return}if(isToolTerminal(env2)){followerLog(`silent: process ${pid2}\
 is another agent's tool`);return}let log=createLog(env2.DIRIGO_LOG,`${cli.name}[${pid2}]`),inherited=snapshot?.format===
format?snapshot:void 0,facts=inherited?.facts??fold2.initial,shown=snapshot?.shown,defersToReader=cli.ownStatus!==void 0&&
mode!=="headless"&&!unplaced,traits=cli.traitsOf(mode,{env:env2,version:tty&&rules2.versionOf?.(info,env2)}),chosen=unplaced?.
outputs?{...env2,DIRIGO_OUTPUTS:unplaced.outputs}:env2,agent={source:cli.name,pid:pid2,env:chosen,record:unplaced,defersToReader,
...traits},reporter=openReporter(agent,tty,log,{shown,divert:sequences=>rules2.divert?.(pid2,sequences,log),onShow(activity){
shown=activity,queueMicrotask(()=>process.nextTick(()=>closed||save()))}}),step2=connect(fold2,reporter,log,facts),tails=new Map,
watches=new Map,stillness=tty&&mode==="interactive"&&rules2.redraws?measureStillness(tty):void 0,siblings,attachment,saving,
closed=!1;function save(){clearTimeout(saving),saving=void 0;let positions=Object.fromEntries([...tails].map(([path,tail])=>[
path,tail.position]));guard(log,()=>saveSnapshot(folder2,id,{format,started,unplaced,hookEnv,shown,facts,positions}))}let look=()=>guard(
log,()=>attachment?.look?.());function clearIfStill(){shown?.state!=="running"||!stillness?.sweep()||!rules2.redraws?.(tab)||
(log("cleared: the turn has no end in any source, but its TUI has stopped drawing"),reporter.report(void 0))}function openTail(path,position){
let tail=tailFile(path,(lines,batch2)=>guard(log,()=>rules2.read?.(tab,path,lines,batch2,siblings)),log,position);return queueMicrotask(
tail.catchUp),tail}function updateWatches(positions={}){let files=closed?[]:rules2.files?.(facts)??[],wanted=closed?[]:[
...files,...attachment?.paths?.()??[]];for(let[path,stop]of watches)wanted.includes(path)||(stop(),tails.get(path)?.close(),
watches.delete(path),tails.delete(path));for(let path of wanted)watches.has(path)||(files.includes(path)&&tails.set(path,
openTail(path,positions[path])),watches.set(path,watchFile(path,tails.get(path)?.catchUp??look)))}let tab={process:info,
unplaced,env:env2,mode,log,get facts(){return facts},start(tabs){siblings=tabs,updateWatches(inherited?.positions),tab.catchUp(),
reporter.report(fold2.activity(facts)),attachment=rules2.attach?.(tab,tabs),updateWatches(),saving??=setTimeout(save,250)},
dispatch(event){closed||(facts=step2(event),stillness?.reset(),saving??=setTimeout(save,250),attachment?.changed?.(),updateWatches())},
catchUp(){for(let tail of tails.values())tail.catchUp()},sweep(){!shown||isOutcome(shown)||(tab.catchUp(),look(),guard(log,
clearIfStill))},async close(why){why==="exited"&&(tab.catchUp(),guard(log,()=>attachment?.exited?.())),closed=!0,clearTimeout(
saving),guard(log,()=>attachment?.close?.());let leavesOutcome=why==="exited"&&mode==="headless",closing=reporter.close(
{keep:why==="replaced"?"all":leavesOutcome?"outcome":void 0});why==="replaced"?save():guard(log,()=>removeSnapshot(folder2,
id)),updateWatches(),await closing}};return tab}import{spawn}from"node:child_process";import{dirname as dirname3,join as join7}from"node:path";var WATCHDOG_PID=0;function watchdogOf(...args){
let pipe2,forget=()=>{pipe2=void 0};return line=>{let script2=join7(dirname3(process.argv[1]??""),"dirigo-watchdog.sh");
pipe2??=spawn("/bin/sh",[script2,...args],{stdio:["pipe","ignore","ignore"]}).on("error",forget).on("exit",forget).stdin.
on("error",forget),pipe2.write(`${line}
`)}}function createRestarter(source,folder2){let tell=watchdogOf(source,folder2);return()=>tell("")}function createSignaller(){
let tell=watchdogOf();return pids=>tell(pids.join(" "))}var LOSS_SIGNAL="SIGWINCH",OLDEST_NODE=20;async function runFollower(rules2){let[,script2="",folder2=""]=process.argv,ownLog=createLog(
process.env.DIRIGO_LOG,rules2.cli.name);if(Number.parseInt(process.versions.node,10)<OLDEST_NODE)return;if(!processes.get(
process.pid))return ownLog("silent: no process can be looked up, as in a sandbox"),unlock(folder2);let startWatchdog=rules2.
needsWatchdog?createRestarter(rules2.cli.name,folder2):void 0,followed=new Map,closing=new Set,lastBusy=performance.now(),
leaving=!1,reading=Promise.resolve(),current;function open(id,log,unplaced){try{return followed.get(id)??follow(id,log,unplaced)}finally{
followed.has(id)||removeSnapshot(folder2,id)}}function follow(id,log,unplaced){let pid2=Number.parseInt(id,10),snapshot=readSnapshot(
folder2,id),info=processes.get(pid2);if(!info||snapshot&&snapshot.started!==info.started){log(`no terminal: process ${pid2}\
 is gone`);return}closeDead();let hookEnv=current?.pid===pid2?current.env:void 0,tab=followTab(rules2,folder2,info,log,{
snapshot,unplaced,hookEnv});if(tab)return followed.set(id,tab),tab.start(tabs),startWatchdog?.(),tab}let tabs={open:(pid2,log,unplaced)=>open(
idOf(pid2,unplaced),log,unplaced),close:tab=>close("lost",other=>other===tab),all:()=>[...followed.values()]};function close(why,which=_tab=>!0){
for(let[id,tab]of followed){if(!which(tab))continue;followed.delete(id);let done=tab.close(why).finally(()=>closing.delete(
done));closing.add(done)}}let isDead=tab=>!isAlive(tab.process.pid),closeDead=()=>close("exited",isDead);function lose(log,why){
log(`cleared every tab: ${why}`),close("lost")}function deliver(message){let{logFile,payload,pid:pid2,notes,at}=message;
if(pid2===WATCHDOG_PID)return;let log=createLog(logFile,rules2.cli.name);current=message,guard(log,()=>{payload===void 0?
lose(log,`a payload was over ${MAX_PAYLOAD_BYTES} bytes`):rules2.receive({pid:pid2,notes,at,payload,log},tabs)}),current=
void 0}async function leave(why){leaving||(leaving=!0,close(why),await Promise.all(closing),guard(ownLog,()=>{let isLast=!isReplaced(
folder2);unlock(folder2),!(!isLast||!hasMessages(folder2))&&spawn2(process.execPath,[...process.execArgv,script2,folder2],
{detached:!0,stdio:"ignore"})}),process.exit(0))}async function deliverAll(){if(!(leaving||!existsSync6(folder2)))try{if(isReplaced(
folder2))return await leave("replaced");takeLoss(folder2)&&lose(ownLog,"a message was deleted unread");for(let message of takeMessages(
folder2))if(deliver(message),await setImmediate2(),leaving)return;lastBusy=performance.now()}catch(error){lose(ownLog,`${error}`)}}
function readInbox(){return reading=reading.then(deliverAll),reading}async function sweep2(){if(!existsSync6(dirname4(folder2))||
!existsSync6(folder2)&&!existsSync6(script2))return leave("lost");[...followed.values()].some(isDead)&&(await readInbox(),
closeDead());for(let tab of followed.values())tab.sweep();rules2.sweep?.(tabs)||followed.size>0?lastBusy=performance.now():
performance.now()-lastBusy>1500&&leave("lost")}if(process.on("uncaughtException",error=>ownLog(`error: ${error}`)),process.
on("SIGHUP",()=>{}),chmodSync(folder2,448),!await lock(folder2))return unlock(folder2);process.on(WAKE_SIGNAL,readInbox),
process.on(LOSS_SIGNAL,()=>lose(ownLog,"a hook could not write to the state folder")),process.on("SIGTERM",()=>{leave("l\
ost")}),setInterval(sweep2,650),guard(ownLog,()=>removeLeftovers(folder2,ownLog));for(let id of snapshotIds(folder2))guard(
ownLog,()=>open(id,ownLog));await readInbox()}import{readFileSync as readFileSync6}from"node:fs";import{basename as basename4,join as join8}from"node:path";var manifestSchema=object({name:string2(),version:string2()});function manifestIn(folder2){try{return parseJson(manifestSchema,
readFileSync6(join8(folder2,"package.json"),"utf8"))}catch{return}}var versionAt=(program2,name2)=>/-(\d+\.\d+\.\d+)/.exec(
basename4(program2))?.[1]??["..","../.."].map(up=>manifestIn(join8(program2,up))).find(found=>found?.name.includes(name2))?.
version,installedVersion=name2=>({pid:pid2})=>{let program2=processes.program(pid2);return program2&&versionAt(program2,
name2)};var cli_exports={};__export(cli_exports,{isChore:()=>isChore,marketplaceFolder:()=>marketplaceFolder,modeOf:()=>modeOf,name:()=>name,
pluginRootVariable:()=>pluginRootVariable,program:()=>program,tested:()=>tested,title:()=>title,toolVariables:()=>toolVariables,
traitsOf:()=>traitsOf});var name="grok",title="Grok Build",program="grok",tested={main:"1.0.41",others:[]},toolVariables=["GROK_AGENT=1"],pluginRootVariable="\
GROK_PLUGIN_ROOT",marketplaceFolder=".grok-plugin",HEADLESS=["-p","--single","--print","--prompt-file","--prompt-json"],
VALUED=`${HEADLESS.join(" ")} --agent --agents --allow --cwd --debug-file --deny --disallowed-tools --json-schema
  --leader-socket -m --model --max-turns --output-format --permission-mode --reasoning-effort --rules -s --session-id
  --sandbox --system-prompt-override --tools --worktree-ref --agent-profile --plugin-dir --grok-ws-origin --grok-ws-url
  --cli-chat-proxy-base-url --xai-api-base-url`,modeOf=args=>{let{words,options}=readArguments(args,VALUED),[subcommand,
transport=""]=words;return subcommand==="agent"&&transport==="leader"?"daemon":subcommand==="agent"&&["stdio","serve","h\
eadless"].includes(transport)?"server":HEADLESS.some(option=>options.has(option))?"headless":"interactive"},CHORES=`-v a\
gent clone completions cursor-worker doctor du disk-usage export help inspect leader login logout
  mcp memory models plugin sessions setup trace update usage version v worktree wrap`,isChore=args=>hasOneOf(readArguments(
args,VALUED),CHORES),FIRST_WITH_PROGRAM_STATUS="1.0.52",traitsOf=(mode,{version:version2}={})=>mode==="headless"?{native:[]}:
{native:isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS)?["program-status","progress"]:["progress"]};import{readdirSync as readdirSync7,readFileSync as readFileSync7,statSync as statSync8}from"node:fs";import{join as join9}from"node:path";var RECORDS="compaction_requests",record=object({error:nullable(string2())});function recordSince(sessionFolder,since){let folder2=join9(
sessionFolder,RECORDS);try{let path=readdirSync7(folder2).map(name2=>join9(folder2,name2)).find(candidate=>steady(statSync8(
candidate).mtimeMs)>=since);return path?parseJson(record,readFileSync7(path,"utf8")):void 0}catch{return}}var watchCompactions=tab=>({
paths:()=>tab.facts.sessions.flatMap(({folder:folder2,turn})=>folder2&&turn?.by==="compaction"?join9(folder2,RECORDS):[]),
look(){for(let{id,folder:folder2,turn}of tab.facts.sessions){let found=folder2&&turn?.by==="compaction"&&recordSince(folder2,
turn.at);if(!found)continue;let state=found.error===null?"completed":"failed";tab.dispatch({type:"ended",session:id,at:steady(),
only:["compaction"],outcome:{state}})}}});import{existsSync as existsSync7,readdirSync as readdirSync8}from"node:fs";import{basename as basename5,dirname as dirname5,
join as join10}from"node:path";var COMPLETED={state:"completed"},INTERRUPTED={state:"interrupted"},FAILED={state:"failed"},cancelled=why=>/^(max_turns|no_progress)/.
test(why??"")?FAILED:INTERRUPTED,time3=pipe(string2().check(_regex(/^\d{4}-/)),transform(text3=>steady(Date.parse(text3)))),
text2=optional(nullable(string2()));var turnRow=object({ts:time3,type:string2(),outcome:text2,cancellation_category:text2,cancellation_context:optional(_catch(
object({reason:text2}),{})),tool_name:text2,decision:text2}),UNWANTED_TURN_ROW=/"type":"(phase_changed|tool_started|first_token)"/,
DIALOGS=new Map([["ask_user_question","question"],["exit_plan_mode","plan"]]);function changeOfTurnRow(row){let dialog=DIALOGS.
get(row.tool_name);switch(row.type){case"mcp_config_resolved":return{type:"loading"};case"turn_started":case"loop_starte\
d":return{type:"working",by:"files"};case"permission_requested":return{type:"requested"};case"permission_resolved":return row.
decision==="allow"?{type:"resolved",refused:!1,opens:dialog}:{type:"resolved",refused:row.decision!=="followup"};case"to\
ol_completed":return dialog&&{type:"answered",dialog};case"turn_ended":{let outcomes={completed:COMPLETED,error:FAILED,cancelled:cancelled(
row.cancellation_category??row.cancellation_context?.reason)};return{type:"ended",outcome:new Map(Object.entries(outcomes)).
get(row.outcome??"")}}}}function readTurnLine(line,session){if(UNWANTED_TURN_ROW.test(line))return;let row=parseJson(turnRow,
line);if(!row)return{type:"lost",session,at:steady()};let change=changeOfTurnRow(row);return change&&{...change,session,
at:row.ts}}var TURNS=["files","hooks","shell"],updateRow=object({params:object({update:object({sessionUpdate:string2(),child_session_id:text2,
stop_reason:text2}),_meta:object({agentTimestampMs:number2(),cancellationCategory:text2})})}),STOPS=new Map([["end_turn",
COMPLETED],["cancelled",INTERRUPTED],["error",FAILED]]),WANTED_UPDATE=/"sessionUpdate":"(subagent_spawned|subagent_finished|turn_completed|auto_compact_completed)"|"_meta":\{"bash_command":/;
function readUpdateLine(line,session){let params=WANTED_UPDATE.test(line)?parseJson(updateRow,line)?.params:void 0;if(!params)
return;let{sessionUpdate:kind,child_session_id:child,stop_reason:stop}=params.update,at=steady(params._meta.agentTimestampMs);
if(kind==="subagent_spawned"&&child)return{type:"spawned",session:child,at,parent:session};if(kind==="subagent_finished"&&
child)return{type:"left",session:child,at};if(kind==="user_message_chunk")return{type:"working",session,at,by:"shell"};if(kind===
"turn_completed"){let outcome=params._meta.cancellationCategory==="action_stationarity"?FAILED:STOPS.get(stop);return{type:"\
ended",session,at,only:TURNS,outcome}}if(kind==="auto_compact_completed")return{type:"ended",session,at,only:["compactio\
n"],outcome:COMPLETED}}var logRow=object({ts:time3,sid:string2(),msg:string2(),ctx:object({rewind_disposition:text2,error_type:text2,
status_code:optional(nullable(number2())),kind:text2,prompt_len:optional(number2())})}),WANTED_MESSAGE=/"msg":"(shell\.cancel\.|shell\.turn\.action_stationarity_stop|turn\.terminal_failure|prompt\.drain)/;
function changeOfLogRow({msg,ctx}){switch(msg){case"shell.cancel.rewind_decision":return ctx.rewind_disposition==="rewou\
nd"?{type:"ended",only:TURNS,outcome:INTERRUPTED}:void 0;case"shell.cancel.processing":return{type:"ended",only:["compac\
tion"],outcome:INTERRUPTED};case"shell.turn.action_stationarity_stop":return{type:"looped"};case"turn.terminal_failure":
return{type:"erred",reason:ctx.error_type==="auth"?"auth":failureOfStatus(ctx.status_code??0)};case"prompt.drain":return ctx.
kind==="command"&&(ctx.prompt_len??0)>=8?{type:"working",by:"compaction"}:void 0}}function readLogLine(line){let row=WANTED_MESSAGE.
test(line)?parseJson(logRow,line):void 0,change=row&&changeOfLogRow(row);return change&&{...change,session:row.sid,at:row.
ts}}var HOLD_MS={request:60,answer:50,refusal:500,wakeUp:300,loading:500},EARLY_COMMAND_MS=3e3;var TURNS_FILE="events.jsonl",UPDATES_FILE="updates.jsonl",LOG_FILE="logs/unified.jsonl",sessionOf=(tab,id)=>tab.facts.sessions.
find(session=>session.id===id);function groupsOf(home){let root=join10(home,"sessions");return(existsSync7(root)?readdirSync8(
root,{withFileTypes:!0}):[]).filter(entry=>entry.isDirectory()).map(({name:name2})=>join10(root,name2))}function locate(tab){
let{home="",sessions}=tab.facts;for(let{id}of sessions.filter(({folder:folder2})=>!folder2)){let group=groupsOf(home).find(
path=>existsSync7(join10(path,id)));group&&tab.dispatch({type:"located",session:id,at:steady(),folder:join10(group,id)})}}
function filesOf({home,sessions}){let named2=name2=>sessions.flatMap(({folder:folder2})=>folder2?join10(folder2,name2):[]);
return home&&sessions.length>0?[...named2(TURNS_FILE),...named2(UPDATES_FILE),join10(home,LOG_FILE)]:[]}function readTurns(tab,{
id,since},lines,batch2){let events=lines.flatMap(line=>readTurnLine(line,id)??[]),past=events.findLastIndex(({type,at})=>type===
"lost"||type==="ended"&&at<since),lost=events.findLastIndex(({type})=>type==="lost");lost>=0&&tab.log(`unknown format: ${TURNS_FILE}`);
for(let event of events.slice(batch2==="backlog"?past+1:Math.max(0,lost)))tab.dispatch(event)}function dispatchNew(tab,events,since){
let fresh=events.filter(event=>event.at>=(since(event)??Number.POSITIVE_INFINITY));fresh.length>0&&tab.catchUp();for(let event of fresh)
tab.dispatch(event)}function read2(tab,path,lines,batch2){let session=tab.facts.sessions.find(({folder:folder2})=>folder2===
dirname5(path));if(session)if(batch2==="broken")tab.log(`${basename5(path)} was truncated or replaced`),tab.dispatch({type:"\
lost",session:session.id,at:steady()});else if(basename5(path)===TURNS_FILE)readTurns(tab,session,lines,batch2);else{let events=lines.
flatMap(line=>readUpdateLine(line,session.id)??[]),isOpenCommand=event=>event.type==="working"&&event===events.at(-1);dispatchNew(
tab,events,event=>session.since-(isOpenCommand(event)?EARLY_COMMAND_MS:0))}else{let events=lines.flatMap(line=>readLogLine(
line)??[]);dispatchNew(tab,events,event=>sessionOf(tab,event.session)?.since)}locate(tab)}var MAX_SESSIONS=64,MAX_DIALOGS=8,replace=(facts,session,holdMs)=>({...facts,sessions:facts.sessions.map(other=>other.id===
session.id?session:other),holdMs});function add(facts,session){let others=facts.sessions.filter(({id})=>id!==session.id),
evicted=others.length>=MAX_SESSIONS&&(others.find(({turn})=>!turn)??others[0]);return{...facts,sessions:[...others.filter(
other=>other!==evicted),session],holdMs:void 0}}function remove(facts,id){let sessions=facts.sessions.filter(session=>session.
id!==id&&session.parent!==id);return{...facts,sessions,end:facts.end?.session===id?void 0:facts.end}}function work(facts,known,{
by,at,prompt}){let session=by==="hooks"?{...known,reloaded:!0,hooked:!0}:known,{turn}=session;if(at<session.endedAt||by!==
"files"&&turn!==void 0&&turn.by!==by)return replace(facts,session,facts.holdMs);let end=session.parent?facts.end:void 0,
next={by,at,prompt:prompt??turn?.prompt,dialogs:[]},holdMs=session.loadedAt&&at<session.loadedAt+HOLD_MS.loading?HOLD_MS.
loading:void 0;return replace({...facts,end},{...session,turn:next,failure:void 0},holdMs)}function finish(facts,session,{
at,only,outcome:given,prompt}){let{turn}=session,outcome=turn?.looped&&given?.state==="completed"?FAILED:given,endedAt=Math.
max(at,session.endedAt);if(only&&!turn){let end=outcome?.state==="failed"&&at>session.endedAt&&facts.end?.outcome.state===
"completed"&&!session.parent?{session:session.id,outcome}:facts.end;return replace({...facts,end},{...session,endedAt},facts.
holdMs)}let isOlder2=turn&&(at<=turn.at||prompt&&turn.prompt&&prompt!==turn.prompt);if(only&&turn&&(isOlder2||!only.includes(
turn.by)))return facts;let ended={...session,endedAt,workedAt:turn?.at??session.workedAt,turn:void 0};return session.parent?
replace(facts,ended,HOLD_MS.wakeUp):replace({...facts,end:outcome&&{session:session.id,outcome}},ended)}function loop(facts,session,at){
let{id,turn,workedAt=Number.POSITIVE_INFINITY}=session;return turn?turn.at<=at?replace(facts,{...session,turn:{...turn,looped:!0}}):
facts:facts.end?.session===id&&facts.end.outcome.state==="completed"&&workedAt<=at?{...facts,end:{session:id,outcome:FAILED}}:
facts}function ask(facts,session,turn,event){let update=(change,holdMs)=>replace(facts,{...session,turn:{...turn,...change}},
holdMs);switch(event.type){case"requested":return update({request:"open",dialogs:turn.dialogs.filter(dialog=>dialog!=="p\
lan")},HOLD_MS.answer);case"resolved":{let dialogs=[...turn.dialogs,...event.opens?[event.opens]:[]].slice(-MAX_DIALOGS);
return update({request:void 0,dialogs},event.refused?HOLD_MS.refusal:HOLD_MS.answer)}case"answered":return update({dialogs:turn.
dialogs.filter((_,index)=>index!==turn.dialogs.indexOf(event.dialog))});default:return facts}}function notify(facts,session,{
at,dialog,reviewed}){let{turn}=session;if(turn?.by==="hooks")return at<turn.at?facts:replace(facts,{...session,turn:{...turn,
dialogs:[dialog]}});let sessions=facts.sessions.map(other=>{if(other!==session&&other.parent!==session.id)return other;let shown=other.
turn?.request&&dialog==="permission"&&{...other.turn,request:"shown",reviewed};return{...other,hooked:!0,turn:shown||other.
turn}});return{...facts,sessions}}function step(facts,event){let{session:id,at}=event,session=facts.sessions.find(known=>known.
id===id);if(event.type==="joined")return add({...facts,home:event.home,end:void 0},{id,since:at,endedAt:0});if(event.type===
"spawned"){let{reloaded,hooked:hooked2}=facts.sessions.find(known=>known.id===event.parent)??{},turn={by:"files",at,dialogs:[]};
return session?facts:add(facts,{id,parent:event.parent,since:at,endedAt:0,reloaded,hooked:hooked2,turn})}if(!session)return facts;
switch(event.type){case"located":return replace(facts,{...session,folder:event.folder},facts.holdMs);case"loading":return at>
session.since?replace(facts,{...session,loadedAt:at},facts.holdMs):facts;case"hooked":return replace(facts,{...session,hooked:!0},
facts.holdMs);case"left":return remove(facts,id);case"lost":{if(session.reloaded&&session.turn?.by!=="files")return facts;
let sessions=facts.sessions.filter(({parent})=>parent!==id);return replace({...facts,sessions,end:void 0},{...session,turn:void 0})}case"\
working":return work(facts,session,event);case"ended":return finish(facts,session,event);case"erred":return replace(facts,
{...session,failure:event.reason},facts.holdMs);case"looped":return loop(facts,session,at);case"notified":return notify(
facts,session,event);default:return session.turn?.by==="files"?ask(facts,session,session.turn,event):facts}}function dialogOf({
turn,hooked:hooked2}){let needsHook=turn?.reviewed??hooked2;return turn?.request==="shown"||turn?.request&&!needsHook?"p\
ermission":turn?.dialogs[0]}function outcomeOf({end,sessions}){return end?.outcome.state!=="failed"||end.outcome.reason?
end?.outcome:{state:"failed",reason:sessions.find(({id})=>id===end.session)?.failure??"error"}}var fold={initial:{sessions:[]},
step,activity(facts){let dialog=facts.sessions.map(dialogOf).find(Boolean),activity=derive({dialog,busy:facts.sessions.some(
({turn})=>turn),outcome:outcomeOf(facts)}),holdMs=dialog?HOLD_MS.request:facts.holdMs;return activity&&holdMs?{...activity,
holdMs}:activity}};var hookPayload=object({hookEventName:string2(),sessionId:string2(),timestamp:time3,promptId:optional(string2()),permissionMode:text2,
notificationType:text2,message:text2,reason:text2,error:text2}),FAILURES=new Map([["authentication_failed","auth"],["rat\
e_limit","rate_limit"]]);function changeOfHook(hook){let[prompt,reviewed]=[hook.promptId,hook.permissionMode==="auto"],ended=outcome=>({
type:"ended",only:["hooks"],prompt,outcome});switch(hook.hookEventName){case"session_start":return{type:"hooked"};case"p\
re_compact":return{type:"working",by:"compaction"};case"user_prompt_submit":return{type:"working",by:"hooks",prompt};case"\
notification":return hook.notificationType==="elicitation_dialog"?{type:"notified",dialog:"question",reviewed}:hook.notificationType===
"idle_prompt"?ended():hook.notificationType!=="permission_prompt"?void 0:{type:"notified",dialog:hook.message?.startsWith(
"Plan")?"plan":"permission",reviewed};case"stop":return ended(hook.reason==="end_turn"?COMPLETED:void 0);case"stop_failu\
re":return ended({state:"failed",reason:FAILURES.get(hook.error)??"error"});case"stop_cancelled":return ended(cancelled(
hook.reason))}}function readHook(payload){let hook=parseJson(hookPayload,payload),change=hook&&changeOfHook(hook);return change&&
{...change,session:hook.sessionId,at:hook.timestamp}}import{readFileSync as readFileSync8}from"node:fs";import{join as join11}from"node:path";var ANNOUNCE_SIGNAL="SIGURG",signalAtDeath=createSignaller();var LIST_FILE="active_sessions.json",MAX_HOOKED=256,list2=array(object({session_id:string2(),pid:number2()})),servers=[],
hooked=[],borrowers=new Set,watchedHomes=new Set;function listedPid(home,session){try{return parseJson(list2,readFileSync8(
join11(home,LIST_FILE),"utf8"))?.findLast(row=>row.session_id===session)?.pid}catch{return}}function askToAnnounce(session){
for(let server of servers)server.session===session&&isAlive(server.pid)&&process.kill(server.pid,ANNOUNCE_SIGNAL)}function place(server,tabs,at){
let{session,home,log,tui}=server;if(!tui){log(`no tab yet: ${LIST_FILE} does not list the leader's session`);return}let tab=tabs.
open(tui,log),owners=tabs.all().filter(other=>other!==tab&&sessionOf(other,session));for(let owner of owners)owner.dispatch(
{type:"left",session,at});owners.length>0&&!tab&&borrowers.add(server),!(!tab||sessionOf(tab,session))&&(tab.dispatch({type:"\
joined",session,at,home}),reportHooks(server,tab),locate(tab))}function reportHooks({parent,session},tab){hooked.some(each=>each.
parent===parent&&each.session===session)&&tab.dispatch({type:"hooked",session,at:steady()})}function noteHooks({pid:parent},session,tab){
hooked=[...hooked,{parent,session}].slice(-MAX_HOOKED);let server=servers.findLast(each=>each.session===session);server&&
tab&&reportHooks(server,tab)}function announce({pid:parent,notes,at,log},tabs){let[session,home="",pid2]=notes,mode=modeOf(
processes.get(parent)?.argv.slice(1)??[]);if(!session||mode==="server"){log(`silent: ${session?"an ACP client reports fo\
r this session":"Grok named no session"}`);return}let underLeader=mode==="daemon";underLeader&&!watchedHomes.has(home)&&
(watchedHomes.add(home),watchFile(join11(home,LIST_FILE),()=>guard(log,()=>placeListed(tabs))));let tui=underLeader?listedPid(
home,session):parent,server={pid:Number(pid2),parent,session,home,underLeader,tui,log};servers=[...servers.filter(other=>other.
pid!==server.pid&&isAlive(other.pid)),server],signalAtDeath(servers.map(each=>each.pid)),place(server,tabs,steady(Math.floor(
at)))}var leaderServers=()=>servers.filter(({underLeader,pid:pid2})=>underLeader&&isAlive(pid2));function placeListed(tabs){
for(let server of leaderServers()){let tui=listedPid(server.home,server.session);!tui||tui===server.tui||(server.tui=tui,
place(server,tabs,steady()))}}function sweep(){for(let server of borrowers)!isAlive(server.pid)&&borrowers.delete(server)&&
askToAnnounce(server.session);return leaderServers().length>0}function release(tab){for(let{id}of tab.facts.sessions)askToAnnounce(
id)}var rules={cli:cli_exports,fold,format:1,receive(message,tabs){if(message.notes.length>0)return announce(message,tabs);let event=readHook(
message.payload);if(!event)return message.log("ignored a payload that is no known hook event");let tab=tabs.all().find(each=>sessionOf(
each,event.session));if(event.type==="hooked")return noteHooks(message,event.session,tab);if(!tab)return message.log("ig\
nored a hook of a session that is in no tab");tab.catchUp(),tab.dispatch(event)},files:filesOf,read:read2,attach:tab=>({
...watchCompactions(tab),close:()=>release(tab)}),redraws:({facts})=>facts.sessions.every(({parent,turn})=>parent||turn),
sweep};var folder=process.argv[2]??"";process.on("exit",()=>basename6(folder).startsWith("dirigo-grok-sandbox-")&&readdirSync9(
folder).length===0&&rmdirSync(folder));await runFollower({...rules,versionOf:installedVersion(name)});
