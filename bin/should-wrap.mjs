var __defProp=Object.defineProperty;var __getOwnPropNames=Object.getOwnPropertyNames;var __esm=(fn,res,err)=>function(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){
throw err=[e],e}};var __export=(target,all)=>{for(var name9 in all)__defProp(target,name9,{get:all[name9],enumerable:!0})};var init_define_globalThis_DIRIGO_TOOL_VARIABLES=__esm({"<define:globalThis.DIRIGO_TOOL_VARIABLES>"(){}});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{join as join2}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{homedir}from"node:os";import{isAbsolute,join,resolve,sep}from"node:path";
function xdg(name9,fallback){let value=process.env[name9]??"";return isAbsolute(value)?value:join(homedir(),fallback)}var configHome=()=>xdg(
"XDG_CONFIG_HOME",".config"),dataHome=()=>xdg("XDG_DATA_HOME",".local/share"),STORE=join(dataHome(),"dirigo"),homeOf=(variable,folder)=>resolve(
process.env[variable]||join(homedir(),folder));function word(text3){let home7=join(homedir(),sep);return text3.startsWith(
home7)&&home7!==sep?`~/${quote(text3.slice(home7.length))}`:quote(text3)}var quote=text3=>/^[\w@%+=:,./-]+$/.test(text3)?
text3:`'${text3.replaceAll("'","'\\''")}'`;var OLDEST_NODE=20,NODE_LINK=join2(STORE,"node"),isNewEnough=version2=>Number.parseInt(version2,10)>=OLDEST_NODE;init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{join as join7}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var note=(id2,text3,how)=>({id:id2,level:"note",text:text3,cure:how}),fault=(id2,text3,how)=>({id:id2,level:"fault",text:text3,
cure:how}),fix=(text3,...lines)=>({text:text3,lines});init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{lstatSync as lstatSync2}from"node:fs";import{homedir as homedir3,hostname}from"node:os";
import{basename as basename2,join as join5}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{parseArgs}from"node:util";function readArguments(args,valued){let known=[
...valued.matchAll(/-(\w\S*)/g)].map(([,name9=""])=>[name9,{type:"string",...name9.length===1&&{short:name9}}]),{tokens}=parseArgs(
{args,options:Object.fromEntries(known),strict:!1,tokens:!0}),read2={words:[],options:new Map};for(let token of tokens){
if(token.kind==="option-terminator")break;token.kind==="option"?read2.options.set(token.rawName,token.value):read2.words.
push(token.value)}return read2}var hasOneOf=({words,options},list2)=>list2.split(/\s+/).some(name9=>name9===words[0]||options.
has(name9));init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync,readdirSync,readFileSync,readlinkSync}from"node:fs";init_define_globalThis_DIRIGO_TOOL_VARIABLES();function ownerOf(pid){if(pid>0)try{return process.kill(pid,0),"user"}catch(error2){
return error2.code==="EPERM"?"other":void 0}}var PTS_MAJOR=136,CONSOLE_MAJOR=4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";function unlessGone(read2){try{return read2()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
var readList=(pid,name9)=>readFileSync(`/proc/${pid}/${name9}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??[],readOwnBytes=name9=>readFileSync(
`/proc/self/${name9}`,"latin1").split("\0").slice(0,-1).map(text3=>Buffer.from(text3,"latin1"));function statOf(pid){let stat=readFileSync(
`/proc/${pid}/stat`,"utf8");return stat.slice(stat.lastIndexOf(")")+2).split(" ")}function startTimes(pids){let times=new Map;
for(let pid of pids){let fields=unlessGone(()=>statOf(pid));fields&&fields[0]!=="Z"&&times.set(pid,`${fields[19]}`)}return times}
var read=(pid,isWanted=_fields=>!0)=>unlessGone(()=>{let fields=statOf(pid),[state,parent,group,session,device,foreground]=fields;
if(state==="Z"||!isWanted(fields))return;let argv=readList(pid,"cmdline");return{pid,parent:Number(parent),tty:ttyPath(Number(
device)),group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:Number(session)===pid,
argv,command:argv.join(" "),started:`${fields[19]}`}}),get=pid=>read(pid),allPids=()=>readdirSync("/proc").flatMap(name9=>/^\d+$/.
test(name9)?Number(name9):[]),list=()=>allPids().flatMap(pid=>get(pid)??[]);async function inForeground(tty){let hasKeyboard=([
,,group,,device,foreground])=>group===foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(pid=>read(pid,hasKeyboard)??
[]).sort((a,b)=>a.pid-b.pid)}function children(pid){let tasks=`/proc/${pid}/task`;return existsSync(`${tasks}/${pid}/chi\
ldren`)?(unlessGone(()=>readdirSync(tasks))??[]).flatMap(id2=>unlessGone(()=>readFileSync(`${tasks}/${id2}/children`,"ut\
f8").match(/\d+/g))??[]).flatMap(child=>get(Number(child))??[]):list().filter(({parent})=>parent===pid)}function socketsOf(pid){
let rows=readFileSync(`/proc/${pid}/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf(pid){let folder=`\
/proc/${pid}/fd`,links=readdirSync(folder).flatMap(fd=>unlessGone(()=>readlinkSync(`${folder}/${fd}`))??[]);if(!links.some(
link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>readlinkSync(`/proc/${pid}/ns/net`))??`${pid}`,
sockets=tables.get(namespace)??socketsOf(pid);return tables.set(namespace,sockets),links.map(link=>sockets.get(link)??link)}
return new Map(pids.map(pid=>[pid,unlessGone(()=>filesOf(pid))??[]]))}function readCalls(pid,except){let callsOf=task=>Number(
/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`,"utf8"))?.[1]),all=callsOf(`/proc/${pid}`);return except===void 0?all:readdirSync(
`/proc/${pid}/task`).map(id2=>`/proc/${pid}/task/${id2}`).filter(task=>readFileSync(`${task}/comm`,"utf8").startsWith(except)).
reduce((rest,task)=>rest-callsOf(task),all)}var env=pid=>unlessGone(()=>Object.fromEntries(readList(pid,"environ").map(pair=>pair.
split(/=(.*)/s)))),bootId=()=>unlessGone(()=>readFileSync("/proc/sys/kernel/random/boot_id","utf8").trim());function space(){
let boot=bootId()?.slice(0,8);return boot?`${boot}-${unlessGone(()=>readlinkSync("/proc/self/ns/pid").replace(/\D/g,""))??
""}`:"local"}var procfs={get,isAlive:pid=>existsSync(`/proc/${pid}/cwd`),exists:pid=>ownerOf(pid)!==void 0,startTimes,list,
children,inForeground,program:pid=>existsSync(`/proc/${pid}/exe`)?`/proc/${pid}/exe`:void 0,cwd:pid=>unlessGone(()=>readlinkSync(
`/proc/${pid}/cwd`)),env,envs:pids=>new Map(pids.map(pid=>[pid,env(pid)]).filter(pair=>!!pair[1])),openFiles,descriptor:(pid,fd)=>unlessGone(
()=>readlinkSync(`/proc/${pid}/fd/${fd}`)),readCalls:(pid,except)=>unlessGone(()=>readCalls(pid,except)),bootId,space,openFilesLimit:pid=>unlessGone(
()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.exec(readFileSync(`/proc/${pid}/limits`,"utf8"))?.groups),rawStrings:()=>unlessGone(
()=>({argv:readOwnBytes("cmdline"),env:readOwnBytes("environ")}))};init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{execFile,spawnSync}from"node:child_process";import{statSync}from"node:fs";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var PROGRAM_TIMEOUT_MS=2e3;var CLOCK_STEP_MS=100;var MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgi\
d","stat","tty","lstart","args"].flatMap(name9=>["-o",`${name9}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program9,...args)=>spawnSync(program9,args,optionsOfRun()).
stdout??"",nameOf=(pid,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid}`,"-d",`${descriptor}`,"-n","-P","-Fn"))?.[1];
function isFile(path){try{return statSync(path).isFile()}catch{return!1}}function split(command3){let words=command3.match(
/\S+/g)??[],pathOf=last2=>words.slice(0,last2+1).join(" "),last=command3.startsWith("/")?words.slice(0,MAX_PATH_WORDS).findIndex(
(_,at)=>isFile(pathOf(at))):0;return last>0?[pathOf(last),...words.slice(last+1)]:words}var parseRows=text3=>[...text3.matchAll(
ROW)].flatMap(([,pid,parent,group,foreground,state="",name9="",started="",args=""])=>{if(state.startsWith("Z"))return[];
let command3=args.replace(/^\(.*\)$/,""),tty=name9.startsWith("?")?void 0:`/dev/${name9}`;return{pid:Number(pid),parent:Number(
parent),tty,group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:state.includes("\
s"),argv:split(command3),command:command3,started}}),get2=pid=>parseRows(run("ps","-ww",...COLUMNS,"-p",`${pid}`))[0],inForeground2=tty=>new Promise(
(resolve6,reject)=>{execFile("ps",["-ww",...COLUMNS,"-t",tty],optionsOfRun(),(error2,stdout)=>{if(error2&&error2.code!==
1)return reject(error2);let rows=parseRows(stdout).filter(({group,foregroundGroup})=>group===foregroundGroup);resolve6(rows.
sort((a,b)=>a.pid-b.pid))})});function envs(pids){if(pids.length===0)return new Map;let which=["-p",pids.join(",")],rows=run(
"ps",darwin?"-E":"e","-ww","-o","pid=","-o","args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),lines=new Map([...rows].map(
([,pid,line=""])=>[Number(pid),line]));return new Map(parseRows(run("ps","-ww",...COLUMNS,...which)).map(({pid,command:command3})=>{
let pairs=(lines.get(pid)??"").slice(command3.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);return[pid,Object.fromEntries(
[...pairs].map(([,name9,value])=>[name9,value]))]}))}var ps={get:get2,isAlive:pid=>ownerOf(pid)==="user",exists:pid=>ownerOf(
pid)!==void 0,startTimes(pids){if(pids.length===0)return new Map;let which=pids.length===1?["-p",`${pids[0]}`]:["-A"],all=[
...run("env","TZ=UTC0","LC_ALL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].
map(([,pid,started=""])=>[Number(pid),started.replace(/ +/g," ")]);return new Map(all.filter(([pid])=>pids.includes(pid)))},
list:()=>parseRows(run("ps","-A","-ww",...COLUMNS)),children:pid=>ps.list().filter(({parent})=>parent===pid),inForeground:inForeground2,
program:pid=>nameOf(pid,"txt"),cwd:pid=>nameOf(pid,"cwd"),env:pid=>envs([pid]).get(pid),envs,openFiles(pids){let sets=(pids.
length>0?run("lsof","-b","-w","-n","-P","-Fn","-p",pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[
Number.parseInt(set,10),set.match(/(?<=^n).*/gm)??[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},
bootId:()=>{},space};var processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,{isAlive}=processes;init_define_globalThis_DIRIGO_TOOL_VARIABLES();function failureOfStatus(httpStatus){return httpStatus===401||httpStatus===403?"auth":httpStatus===429?"rate_limit":"err\
or"}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var util_exports={};__export(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,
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
uint8ArrayToBase64url:()=>uint8ArrayToBase64url,uint8ArrayToHex:()=>uint8ArrayToHex,unwrapMessage:()=>unwrapMessage});init_define_globalThis_DIRIGO_TOOL_VARIABLES();function assertEqual(val){return val}function assertNotEqual(val){return val}function toZod(){return schema=>schema}function assertIs(_arg){}
function assertNever(_x){throw new Error("Unexpected value in exhaustive check")}function assert(_){}function getEnumValues(entries2){
let numericValues=Object.values(entries2).filter(v=>typeof v=="number");return Object.entries(entries2).filter(([k,_])=>numericValues.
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
checks??[]});return clone(a,def)}function partial(Class2,schema,mask,name9="partial"){let checks=schema._zod.def.checks;
if(checks&&checks.length>0)throw new Error(`.${name9}() cannot be used on object schemas containing refinements`);let selected=mask?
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
try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name9,initializer2,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,
initialized=protoMembers&&new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name9))return}else{_zodDesc.
value=new Internals(def);try{Object.defineProperty(inst,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.
add(name9),initializer2(inst,def),initialized){let own3=Object.getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,
up=own3;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own3;initialized.has(target)||(initialized.
add(target),members(target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(
proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.Parent??Object;class Definition extends Parent{}
Object.defineProperty(Definition,"name",{value:name9});function _(def){let inst=params?.Parent?newError(Definition):this;
init(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)fn();inst._zod.deferred=void 0}let pp=globalThis.
__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(
_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name9)}),Object.
defineProperty(_,"name",{value:name9}),_}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsyn\
c() instead.")}},$ZodEncodeError=class extends Error{constructor(name9){super(`Encountered unidirectional transform duri\
ng encode: ${name9}`),this.name="ZodEncodeError"}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.
__zod_globalConfig;function config(newConfig){return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();function _getMessage(){let internals=this._zod;return internals.message??(internals.message=JSON.stringify(internals.def,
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
function failure(Err,issues,ctx){let error2;return{success:!1,get error(){return error2||(error2=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error2},set error(e){error2=e,issues=void 0,ctx=void 0}}}var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);return result instanceof Promise&&
(result=await result),result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync(
$ZodRealError);init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var anyString=/^[\s\S]{0,}$/;var number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{var _a2;inst._zod??(inst._zod={}),inst._zod.def=def,(_a2=inst._zod).
onattach??(_a2.onattach=[])});var _whenHasLength=payload=>{let val=payload.value;return!nullish(val)&&val.length!==void 0};var $ZodCheckMaxLength=$constructor("$ZodCheckMaxLength",(inst,def)=>{var _a2;$ZodCheck.init(inst,def),(_a2=inst._zod.def).
when??(_a2.when=_whenHasLength),inst._zod.check=payload=>{let input=payload.value,units=input.length;if((typeof input=="\
string"&&units>def.maximum?codePointLength(input):units)<=def.maximum)return;let origin2=getLengthableOrigin(input);payload.
issues.push({origin:origin2,code:"too_big",maximum:def.maximum,inclusive:!0,input,inst,continue:!def.abort})}});var $ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a2,_b;$ZodCheck.init(inst,def),def.pattern?
(_a2=inst._zod).check??(_a2.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push(
{origin:"string",code:"invalid_format",format:def.format,input:payload.value,...def.pattern?{pattern:def.pattern.toString()}:
{},inst,continue:!def.abort})}):(_b=inst._zod).check??(_b.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{
$ZodCheckStringFormat.init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&
payload.issues.push({origin:"string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),
inst,continue:!def.abort})}});init_define_globalThis_DIRIGO_TOOL_VARIABLES();var version={major:4,minor:6,patch:7};var $ZodType=$constructor("$ZodType",(inst,def)=>{var _a2;inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||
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
...received?{received}:{}}),payload}});var $ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=
(payload,_ctx)=>{if(def.coerce)try{payload.value=!!payload.value}catch{}let input=payload.value;return typeof input=="bo\
olean"||payload.issues.push({expected:"boolean",code:"invalid_type",input,inst}),payload}});var $ZodUnknown=$constructor("$ZodUnknown",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=payload=>payload});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(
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
value.keys()).filter(value2=>disc.value.get(value2)!==null),input,path:[def.discriminator],inst}),payload)}});var $ZodRecord=$constructor("$ZodRecord",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(
inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!isPlainObject(input))return payload.issues.push({expected:"\
record",code:"invalid_type",input,inst}),payload;let proms=[],values=def.keyType._zod.values;if(values&&!def.partial){payload.
value=memo?memo.alloc(inst,payload,{},ctx):{};let recordKeys=new Set;for(let key of values)if(typeof key=="string"||typeof key==
"number"||typeof key=="symbol"){if(recordKeys.add(typeof key=="number"?key.toString():key),key==="__proto__")continue;let keyResult=def.
keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported\
 in object keys currently");if(keyResult.issues.length){payload.issues.push({code:"invalid_key",origin:"record",issues:keyResult.
issues.map(iss=>finalizeIssue(iss,ctx,config())),input:key,path:[key],inst});continue}let outKey=keyResult.value;if(outKey===
"__proto__")continue;let result=def.valueType._zod.run({value:input[key],issues:[]},ctx);result instanceof Promise?proms.
push(result.then(result2=>{result2.issues.length&&payload.issues.push(...prefixIssues(key,result2.issues)),payload.value[outKey]=
result2.value})):(result.issues.length&&payload.issues.push(...prefixIssues(key,result.issues)),payload.value[outKey]=result.
value)}let unrecognized;for(let key in input)if(!recordKeys.has(key))if(def.mode==="loose"){if(key==="__proto__")continue;
payload.value[key]=input[key]}else unrecognized=unrecognized??[],unrecognized.push(key);unrecognized&&unrecognized.length>
0&&payload.issues.push({code:"unrecognized_keys",input,inst,keys:unrecognized,continue:!0})}else{payload.value=memo?memo.
alloc(inst,payload,{},ctx):{};let unrecognized;for(let key of Reflect.ownKeys(input)){if(key==="__proto__"||!Object.prototype.
propertyIsEnumerable.call(input,key))continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof key=="string"&&number.test(key)&&
keyResult.issues.length){let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},ctx);if(retryResult instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");retryResult.issues.length===0&&(keyResult=
retryResult)}if(keyResult.issues.length){def.mode==="loose"?payload.value[key]=input[key]:values?(unrecognized=unrecognized??
[],unrecognized.push(key)):payload.issues.push({code:"invalid_key",origin:"record",issues:keyResult.issues.map(iss=>finalizeIssue(
iss,ctx,config())),input:key,path:[key],inst});continue}let outKey=keyResult.value;if(outKey==="__proto__")continue;let result=def.
valueType._zod.run({value:input[key],issues:[]},ctx);result instanceof Promise?proms.push(result.then(result2=>{result2.
issues.length&&payload.issues.push(...prefixIssues(key,result2.issues)),payload.value[outKey]=result2.value})):(result.issues.
length&&payload.issues.push(...prefixIssues(key,result.issues)),payload.value[outKey]=result.value)}unrecognized&&unrecognized.
length>0&&payload.issues.push({code:"unrecognized_keys",input,inst,keys:unrecognized,continue:!0})}return proms.length?Promise.
all(proms).then(()=>payload):payload}});var $ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(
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
def.params&&(_iss.params=inst._zod.def.params),payload.issues.push(issue(_iss))}}init_define_globalThis_DIRIGO_TOOL_VARIABLES();function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class2,params){return new Class2(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class2,params){return new Class2(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}function _boolean(Class2,params){return new Class2({type:"boolean",...normalizeParams(params)})}function _unknown(Class2){return new Class2({type:"unknown"})}function _maxLength(maximum,params){return new $ZodCheckMaxLength({check:"max_length",...normalizeParams(params),maximum})}function _regex(pattern,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),
pattern})}function _refine(Class2,fn,_params){return new Class2({type:"custom",check:"custom",fn,...normalizeParams(_params)})}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error("Uninitialized schema in ZodMiniTy\
pe.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){return this.check},set with(value){own(this,"\
with",value)},parse(data,params){return parse(this,data,params,{callee:this.parse})},parseAsync(data,params){return parseAsync(
this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(this,data,params)},safeParseAsync(data,params){
return safeParseAsync(this,data,params)},check(...checks){let def=this.def;return this.clone({...def,checks:[...def.checks??
[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){
return clone(this,_def,params)},brand(){return this},register(reg,meta2){return reg.add(this,meta2),this},apply(fn,...args){
return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor("ZodMiniString",(inst,def)=>{$ZodString.init(
inst,def),ZodMiniType.init(inst,def)});function string2(params){return _string(ZodMiniString,params)}var ZodMiniNumber=$constructor("ZodMiniNumber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});function number2(params){
return _number(ZodMiniNumber,params)}var ZodMiniBoolean=$constructor("ZodMiniBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});function boolean2(params){
return _boolean(ZodMiniBoolean,params)}var ZodMiniUnknown=$constructor("ZodMiniUnknown",(inst,def)=>{$ZodUnknown.init(inst,def),ZodMiniType.init(inst,def)});function unknown(){
return _unknown(ZodMiniUnknown)}var ZodMiniArray=$constructor("ZodMiniArray",(inst,def)=>{$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});function array(element,params){
return new ZodMiniArray({type:"array",element,...normalizeParams(params)})}var ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(
inst,"shape",self=>self._zod.def.shape,!1)});function object(shape,params){let def={type:"object",shape:shape??{},...normalizeParams(
params)};return new ZodMiniObject(def)}var ZodMiniUnion=$constructor("ZodMiniUnion",(inst,def)=>{$ZodUnion.init(inst,def),ZodMiniType.init(inst,def)});function union(options,params){
return new ZodMiniUnion({type:"union",options,...normalizeParams(params)})}var ZodMiniDiscriminatedUnion=$constructor("ZodMiniDiscriminatedUnion",(inst,def)=>{$ZodDiscriminatedUnion.init(inst,def),
ZodMiniType.init(inst,def)});function discriminatedUnion(discriminator,options,params){return new ZodMiniDiscriminatedUnion(
{type:"union",options,discriminator,...normalizeParams(params)})}var ZodMiniRecord=$constructor("ZodMiniRecord",(inst,def)=>{$ZodRecord.init(inst,def),ZodMiniType.init(inst,def)});function record(keyType,valueType,params){
return!valueType||!valueType._zod?new ZodMiniRecord({type:"record",keyType:string2(),valueType:keyType,...normalizeParams(
valueType)}):new ZodMiniRecord({type:"record",keyType,valueType,...normalizeParams(params)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=
[...inst._zod.values]});function _enum(values,params){let entries2=Array.isArray(values)?Object.fromEntries(values.map(v=>[
v,v])):values;return new ZodMiniEnum({type:"enum",entries:entries2,...normalizeParams(params)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});function literal(value,params){
return new ZodMiniLiteral({type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}var ZodMiniTransform=$constructor("ZodMiniTransform",(inst,def)=>{$ZodTransform.init(inst,def),ZodMiniType.init(inst,def)});
function transform(fn){return new ZodMiniTransform({type:"transform",transform:fn})}var ZodMiniOptional=$constructor("Zo\
dMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});function optional(innerType){return new ZodMiniOptional(
{type:"optional",innerType})}var ZodMiniNullable=$constructor("ZodMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)});
function nullable(innerType){return new ZodMiniNullable({type:"nullable",innerType})}function nullish2(innerType){return optional(
nullable(innerType))}var ZodMiniCatch=$constructor("ZodMiniCatch",(inst,def)=>{$ZodCatch.init(inst,def),ZodMiniType.init(inst,def)});function _catch(innerType,catchValue){
return new ZodMiniCatch({type:"catch",innerType,catchValue:typeof catchValue=="function"?catchValue:util_exports.constantCatch(
catchValue)})}var ZodMiniPipe=$constructor("ZodMiniPipe",(inst,def)=>{$ZodPipe.init(inst,def),ZodMiniType.init(inst,def)});function pipe(in_,out){
return new ZodMiniPipe({type:"pipe",in:in_,out})}var ZodMiniCustom=$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)});function refine(fn,_params={}){return _refine(ZodMiniCustom,fn,_params)}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var paneOf=env2=>env2.TMUX?/^%\d{1,9}$/.exec(env2.TMUX_PANE??"")?.[0]:void 0;
function announcementOf(env2){let[version2="",...flags]=(env2.LC_DIRIGO_ACTIVITY??"").split(",").map(part=>part.trim());
return{asked:Number.parseInt(version2,10)>=2,paced:flags.includes("paced"),byTmux:flags.includes("tmux")}}var isIterm=env2=>env2.
TERM_PROGRAM?env2.TERM_PROGRAM==="iTerm.app":env2.LC_TERMINAL==="iTerm2",keepsUserVars=env2=>env2.TERM==="xterm-kitty"||
env2.TERM==="wezterm"||env2.TERM_PROGRAM==="WezTerm"||isIterm(env2),isAtLeast=(version2,first)=>/^\d/.test(version2??"")&&
`${version2}`.localeCompare(first,"en",{numeric:!0})>=0,isVsCode=env2=>env2.TERM_PROGRAM==="vscode",itermVersion=env2=>env2.
TERM_PROGRAM_VERSION??env2.LC_TERMINAL_VERSION,showsItermStatus=env2=>isIterm(env2)&&isAtLeast(itermVersion(env2),"3.7");
function drawsProgress(env2){return env2.TERM==="xterm-kitty"?!1:isVsCode(env2)?!0:isIterm(env2)?isAtLeast(itermVersion(
env2),"3.6.6"):env2.TERM_PROGRAM==="ghostty"?isAtLeast(env2.TERM_PROGRAM_VERSION,"1.2"):env2.TERM_PROGRAM==="WezTerm"?isAtLeast(
env2.TERM_PROGRAM_VERSION,"20250301"):!env2.TERM_PROGRAM&&(!!env2.WT_SESSION||isAtLeast(env2.PTYXIS_VERSION,"48"))}var mayBeFarFromTmux=env2=>/^(tmux|screen|xterm$)/.
test(env2.TERM??""),printsUnknownSequences=env2=>env2.TERM==="linux"||env2.TERM==="dumb"||Number.parseInt(env2.VTE_VERSION??
"",10)<5400;var OUTPUT_NAMES=["packet","tmux","program-status","user-var","progress","status"],namesIn=env2=>env2.DIRIGO_OUTPUTS?.toLowerCase().
match(/[^,\s]+/g)??[],isOverridden=env2=>namesIn(env2).length>0,unknownOutputs=env2=>namesIn(env2).filter(name9=>name9!==
"off"&&!OUTPUT_NAMES.some(known=>known===name9)).map(name9=>({problem:`DIRIGO_OUTPUTS: unknown output "${name9}"`,advice:`\
Use ${OUTPUT_NAMES.join(", ")} or off`}));function named(env2,log){for(let{problem,advice}of unknownOutputs(env2))log(`${problem}\
. ${advice}`);let names=namesIn(env2);return names.includes("off")?[]:OUTPUT_NAMES.filter(name9=>names.includes(name9))}
function defaults({env:env2,native=[]}){let direct=!env2.TMUX&&!env2.ZELLIJ&&!env2.STY,inTmux=paneOf(env2)!==void 0,isLost=!announcementOf(
env2).asked&&mayBeFarFromTmux(env2),sendsOwnStatus=native.includes("program-status")&&!isLost,wanted={packet:direct&&announcementOf(
env2).asked,tmux:inTmux,"program-status":inTmux||!env2.TMUX&&!env2.STY&&!sendsOwnStatus&&!printsUnknownSequences(env2),"\
user-var":direct&&keepsUserVars(env2),progress:direct&&drawsProgress(env2)&&(isVsCode(env2)||!native.includes("progress")),
status:!0};return OUTPUT_NAMES.filter(name9=>wanted[name9])}function chooseOutputs(agent,log){let names=isOverridden(agent.
env)?named(agent.env,log):defaults(agent);return log(names.length>0?`outputs ${names.join(",")}`:"no output: DIRIGO_OUTP\
UTS chooses none"),names}init_define_globalThis_DIRIGO_TOOL_VARIABLES();function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).
data}catch{return}}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var TRAITS=["LC_DIRIGO_ACTIVITY","LC_TERMINAL","LC_TERMINAL_VERSION","PTYXIS_VERSION","TERM_PROGRAM","TERM_PROGRAM_VERSI\
ON","VTE_VERSION","WT_SESSION"],TERMINAL_VARIABLES=[...TRAITS,"TERM","DIRIGO_OUTPUTS"],namesTerminal=env2=>[...TRAITS,"D\
IRIGO_RUN","TMUX","STY","ZELLIJ"].some(name9=>env2[name9]);function ownersOf(row,table2){if(!row?.tty)return[];let leader=row;for(;leader?.tty===row.tty&&!leader.isLeader;)leader=
table2.get(leader.parent);leader?.tty!==row.tty&&(leader=table2.list().find(({tty,isLeader})=>isLeader&&tty===row.tty));
let owner=leader&&table2.get(leader.parent);return owner?[owner,...owner.isInForeground?ownersOf(owner,table2):[]]:[]}var isSameKind=(env2,owner)=>!owner.
env?.TERM||owner.env.TERM===env2.TERM&&owner.env.TERM_PROGRAM===env2.TERM_PROGRAM,isRelay=(env2,owner)=>owner.isInForeground&&
isSameKind(env2,owner);function staleIn(env2,owner){let isOther=pid=>Number(pid)>0&&Number(pid)!==owner.pid,isInOtherTmux=isOther(
env2.TMUX?.split(",").at(-2));return[...isInOtherTmux?["TMUX","TMUX_PANE"]:[],...isInOtherTmux&&announcementOf(env2).byTmux?
["LC_DIRIGO_ACTIVITY"]:[],...isOther(env2.STY?.split(".")[0])?["STY"]:[],...owner.program.includes("zellij")?[]:["ZELLIJ"],
...isSameKind(env2,owner)?[]:TRAITS.filter(name9=>owner.env?.[name9]===env2[name9])]}function withoutStale(env2,owners){
let last=owners?.findIndex(owner=>!isRelay(env2,owner))??-1,terminal=owners?.[last],stale=terminal?staleIn(env2,terminal):
[],without=names=>Object.fromEntries(Object.entries(env2).filter(([name9])=>!names.includes(name9)));if(!env2.DIRIGO_RUN)
return without(stale);let run2=owners?.find(({pid},at)=>`${pid}`===env2.DIRIGO_RUN&&(!terminal||at<=last));if(!run2&&(!owners||
terminal))return without([...stale,"DIRIGO_RUN","LC_DIRIGO_ACTIVITY"]);let isChosenInside=run2?.env&&env2.DIRIGO_OUTPUTS&&
env2.DIRIGO_OUTPUTS!==run2.env.DIRIGO_OUTPUTS;return{...without(stale),LC_DIRIGO_ACTIVITY:env2.LC_DIRIGO_ACTIVITY,DIRIGO_OUTPUTS:isChosenInside?
env2.DIRIGO_OUTPUTS:"packet"}}var rowOf=info=>({...info,isInForeground:info.group===info.foregroundGroup,program:info.argv[0]??""}),table={get(pid){let info=pid>
0?processes.get(pid):void 0;return info&&rowOf(info)},list:()=>processes.list().map(rowOf)};function envInTerminal(pid,env2){
if(!namesTerminal(env2))return env2;let row=table.get(pid),owners=ownersOf(row,table).map(owner=>({...owner,env:processes.
env(owner.pid)}));return withoutStale(env2,row&&!row.tty?void 0:owners)}var own2;function ownEnv(){return own2??=envInTerminal(
process.pid,process.env),own2}init_define_globalThis_DIRIGO_TOOL_VARIABLES();function createSteadyClock(){let lead=Date.now()-performance.now(),[lost,lostBefore]=[0,0];return(at=Date.now())=>{let[before,
now,after]=[performance.now(),Date.now(),performance.now()],step=lead-(now-before);return lead=now-after,step>CLOCK_STEP_MS&&
([lost,lostBefore]=[lost+Math.ceil(step),lost]),at+(at>now+CLOCK_STEP_MS?lostBefore:lost)}}var steady=createSteadyClock();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{basename}from"node:path";function argumentsOf({argv},program9){let at=basename(argv[0]??"")==="node"?argv.findIndex((word2,index)=>index>0&&!word2.
startsWith("-")):0;return new RegExp(`^${program9}($|[-.])`).test(basename(argv[at]??""))?argv.slice(at+1):void 0}var runningAs=({
program:program9,modeOf:modeOf9},mode)=>processes.list().filter(info=>{let args=argumentsOf(info,program9);return args&&
modeOf9(args)===mode&&processes.isAlive(info.pid)});init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{closeSync,existsSync as existsSync2,fstatSync,openSync,readdirSync as readdirSync2,
readSync,statSync as statSync2}from"node:fs";import{join as join3}from"node:path";var SAMPLE_BYTES=1024*1024,pathsIn=folder=>statSync2(folder,{throwIfNoEntry:!1})?.isDirectory()?readdirSync2(folder).map(
name9=>join3(folder,name9)):[],newestOf=files2=>files2.filter(existsSync2).map(path=>({path,stat:statSync2(path)})).filter(
({stat})=>stat.size>0).sort((a,b)=>b.stat.mtimeMs-a.stat.mtimeMs)[0]?.path;function linesOf(file,end){if(!existsSync2(file))
return[];let fd=openSync(file,"r");try{let from=end==="first"?0:Math.max(0,fstatSync(fd).size-SAMPLE_BYTES),sample=Buffer.
alloc(SAMPLE_BYTES);return sample.toString("utf8",0,readSync(fd,sample,{position:from})).split(`
`).slice(from>0?1:0,-1).map(line=>line.trim()).filter(Boolean)}finally{closeSync(fd)}}function unreadableSession(file,lost){
let text3=`Dirigo cannot read the newest session's format: ${word(file)}
Lost: ${lost}.`,how=fix("Update Dirigo, or go back to a version of the CLI that it was tested on.");return fault("unread\
able-session",text3,how)}function diagnoseSession({newest,end,isKnown,lost}){let file=newest();return!file||isKnown(linesOf(
file,end))?[]:[unreadableSession(file,lost)]}init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{homedir as homedir2}from"node:os";import{delimiter as delimiter2,dirname as dirname2}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{cpSync,existsSync as existsSync3,lstatSync,readdirSync as readdirSync3,
readFileSync as readFileSync2,realpathSync,renameSync,rmdirSync,rmSync,statSync as statSync3}from"node:fs";import{join as join4}from"node:path";var OWNER_MAY_RUN=64;function holds(copy,original){let[ours,theirs]=[original,copy].map(path=>statSync3(path,{throwIfNoEntry:!1}));
return!ours||!theirs||ours.isDirectory()!==theirs.isDirectory()?!1:ours.isDirectory()?readdirSync3(original).every(name9=>holds(
join4(copy,name9),join4(original,name9))):((ours.mode^theirs.mode)&OWNER_MAY_RUN)===0&&readFileSync2(original).equals(readFileSync2(
copy))}var isSame=(one,other)=>holds(one,other)&&holds(other,one),isThere=path=>lstatSync(path,{throwIfNoEntry:!1})!==void 0,
isSamePath=(one,other)=>one===other||one!=null&&[one,other].every(existsSync3)&&realpathSync(one)===realpathSync(other),
erase=path=>rmSync(path,{recursive:!0,force:!0});function eraseIfEmpty(folder){isThere(folder)&&lstatSync(folder).isDirectory()&&
readdirSync3(folder).length===0&&rmdirSync(folder)}function replace(path,original){let[draft,old]=[`${path}.new`,`${path}\
.old`],tidy=()=>[draft,old].forEach(erase);try{tidy(),cpSync(original,draft,{recursive:!0,dereference:!0}),isThere(path)&&
renameSync(path,old),renameSync(draft,path)}finally{tidy()}}var readText=path=>existsSync3(path)?new TextDecoder().decode(
readFileSync2(path)):"",mentions=(files2,pattern)=>files2.flatMap(file=>readText(file).split(/\r\n?|\n/).flatMap((line,index)=>pattern.
test(line)&&!/^\s*(#|--|\/\/)/.test(line)?`${word(file)}:${index+1}`:[]));init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{execFile as execFile2}from"node:child_process";import{accessSync,constants,
statSync as statSync4}from"node:fs";import{delimiter,resolve as resolve2}from"node:path";import{promisify,stripVTControlCharacters}from"node:util";var MAX_OUTPUT_BYTES2=16*1024*1024;function isProgram(path){try{return accessSync(path,constants.X_OK),statSync4(path).isFile()}catch{
return!1}}var findProgram=name9=>(process.env.PATH??"").split(delimiter).map(folder=>resolve2(folder,name9)).find(isProgram);
async function ask([program9="",...args],where={}){let options={...where,timeout:12e4,killSignal:"SIGKILL",maxBuffer:MAX_OUTPUT_BYTES2};
try{let running=promisify(execFile2)(program9,args,options);return running.child.stdin?.end(),(await running).stdout}catch(error2){
let{killed,stderr,stdout,code,signal}=error2,cause=[stderr,stdout].map((text3="")=>stripVTControlCharacters(text3).trim()).
find(Boolean),how=killed?`took over ${12e4/1e3} s`:`failed: ${cause??code??signal}`;throw new Error(`\`${[program9,...args].
join(" ")}\` ${how}`)}}async function askJson(command3,schema){let printed=await ask(command3);try{return parse(schema,JSON.
parse(printed))}catch{throw new Error(`\`${command3.join(" ")}\` printed a format that this version of Dirigo does not kn\
ow`)}}var versionIn=text3=>/\d+(\.\d+)+(-[\w.]+)?/.exec(text3)?.[0]??"unknown",versions=new Map;function versionOf(program9){
let version2=versions.get(program9)??ask([program9,"--version"]).then(versionIn);return versions.set(program9,version2),
version2}var versionOutside=program9=>ask([program9,"--version"],{cwd:"/"}).then(versionIn,()=>{}),isOlder=(version2,than)=>version2.
localeCompare(than,"en",{numeric:!0})<0;init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{accessSync as accessSync2,constants as constants2,existsSync as existsSync4,
realpathSync as realpathSync2,statSync as statSync5}from"node:fs";import{dirname}from"node:path";var ANYONE_MAY_WRITE=146;function isWritable(path){try{return accessSync2(path,constants2.W_OK),(statSync5(path).mode&ANYONE_MAY_WRITE)!==
0}catch{return!1}}function isReadOnly(path){if(!existsSync4(path))return isReadOnly(dirname(path));let real=realpathSync2(
path);return!isWritable(real)||statSync5(real).isFile()&&!isWritable(dirname(real))}var addByHand=(file,lines)=>new Error(
[`${word(file)} is read-only. Merge this into it by hand, then run setup again:`,...lines.map(line=>`  ${line}`)].join(`\

`));var nodeOutside;async function runIn(cwd,words){nodeOutside??=versionOutside("node");let PATH=await nodeOutside?process.
env.PATH:`${STORE}${delimiter2}${process.env.PATH}`;await ask(words,{cwd,env:{...process.env,PATH}})}var command=(...words)=>({
text:words.map(word).join(" "),run:()=>runIn(homedir2(),words)}),commandInStore=(...words)=>({text:`cd ${word(STORE)} &&\
 ${words.map(word).join(" ")}`,run:()=>runIn(STORE,words)}),remark=text3=>({text:text3,run:()=>text3}),deletion=path=>isReadOnly(
dirname2(path))?remark(`${word(path)} is in a read-only folder. Take it out by hand.`):{text:`delete ${word(path)}`,run:()=>erase(
path)},deletions=(...paths)=>paths.filter(isThere).map(deletion);function deletionsWithFolder(folder,paths){let steps=deletions(
...paths),tidy={text:`delete ${word(folder)} if it is empty`,run:()=>eraseIfEmpty(folder)};return steps.length>0&&!isReadOnly(
dirname2(folder))?[...steps,tidy]:steps}var stateBases=({XDG_RUNTIME_DIR,XDG_STATE_HOME,XDG_CACHE_HOME}=process.env)=>[...XDG_RUNTIME_DIR&&isOwn(XDG_RUNTIME_DIR)?
[XDG_RUNTIME_DIR]:[],XDG_STATE_HOME||join5(homedir3(),".local/state"),XDG_CACHE_HOME||join5(homedir3(),".cache")],isOwn=path=>lstatSync2(
path,{throwIfNoEntry:!1})?.uid===process.getuid?.(),isPlace=text3=>/^([\da-f]{8}-\d+|local)$/.test(text3)||text3===hostname();
function stateDeletions(name9,others){let prefix=`dirigo-${name9}-`,isOurs=entry=>entry.startsWith(prefix)&&isPlace(entry.
slice(prefix.length))||others?.test(entry);return[...new Set(stateBases())].flatMap(pathsIn).filter(path=>isOurs(basename2(
path))&&isOwn(path)).map(deletion)}function diagnoseHiddenVariables(cli,how){let isHidden=pid=>Object.keys(processes.env(
pid)??{gone:""}).length===0,ttys=new Set(runningAs(cli,"interactive").flatMap(({pid,tty})=>tty&&isHidden(pid)?tty:[]));if(ttys.
size===0||runningAs(cli,"daemon").length===0)return[];let text3=`The system hides the variables of ${cli.program} in ${[
...ttys].join(", ")}. A tab like this gets no mark while it shares a daemon.`;return[fault("hidden-variables",text3,how)]}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{dirname as dirname3,join as join6}from"node:path";import{fileURLToPath}from"node:url";var SOURCE=dirname3(dirname3(fileURLToPath(import.meta.url))),SCRIPT=join6(SOURCE,"bin/dirigo.js"),STORED_SCRIPT=join6(STORE,
"bin/dirigo.js");function commandOnPath(){let found=findProgram("dirigo");return found?.includes("node_modules/.bin/")?void 0:
found}var dirigo=(script=SCRIPT)=>[script,SCRIPT].some(path=>isSamePath(commandOnPath(),path))?"dirigo":word(script);async function diagnoseNode(){if(isSamePath(NODE_LINK,process.execPath))return[];let version2=await versionOutside(NODE_LINK)??
await versionOutside("node");if(version2&&isNewEnough(version2))return[];let text3=`The plugin needs Node ${OLDEST_NODE}\
 or later, and would find ${version2??"none that works outside this folder"}.`;return[fault("no-node",text3,fix(`Have it\
 use Node ${process.versions.node}:`,`${dirigo()} setup`))]}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var singleComment=Symbol("singleComment"),multiComment=Symbol("multiComme\
nt"),stripWithoutWhitespace=()=>"",stripWithWhitespace=(string3,start,end)=>string3.slice(start,end).replaceAll(/[^\t\n\r ]/g,
" "),isEscaped=(jsonString,quotePosition)=>{let index=quotePosition-1,backslashCount=0;for(;jsonString[index]==="\\";)index-=
1,backslashCount+=1;return!!(backslashCount%2)};function stripJsonComments(jsonString,{whitespace=!0,trailingCommas=!1}={}){
if(typeof jsonString!="string")throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\
\``);let strip=whitespace?stripWithWhitespace:stripWithoutWhitespace,isInsideString=!1,isInsideComment=!1,offset=0,buffer="",
result="",commaIndex=-1;for(let index=0;index<jsonString.length;index++){let currentCharacter=jsonString[index],nextCharacter=jsonString[index+
1];!isInsideComment&&currentCharacter==='"'&&(isEscaped(jsonString,index)||(isInsideString=!isInsideString)),!isInsideString&&
(!isInsideComment&&currentCharacter==="/"&&(nextCharacter==="/"||nextCharacter==="*")?(buffer+=jsonString.slice(offset,index),
offset=index,isInsideComment=nextCharacter==="/"?singleComment:multiComment,index++):isInsideComment===singleComment&&(currentCharacter===
`
`||currentCharacter==="\r")?(isInsideComment=!1,buffer+=strip(jsonString,offset,index),offset=index):isInsideComment===multiComment&&
currentCharacter==="*"&&nextCharacter==="/"?(index++,isInsideComment=!1,buffer+=strip(jsonString,offset,index+1),offset=
index+1):trailingCommas&&!isInsideComment&&(commaIndex!==-1?currentCharacter==="}"||currentCharacter==="]"?(buffer+=jsonString.
slice(offset,index),result+=strip(buffer,0,1)+buffer.slice(1),buffer="",offset=index,commaIndex=-1):currentCharacter!=="\
 "&&currentCharacter!=="	"&&currentCharacter!=="\r"&&currentCharacter!==`
`&&(buffer+=jsonString.slice(offset,index),offset=index,commaIndex=-1):currentCharacter===","&&(result+=buffer+jsonString.
slice(offset,index),buffer="",offset=index,commaIndex=index)))}let remaining=isInsideComment===singleComment?strip(jsonString,
offset):jsonString.slice(offset);return result+buffer+remaining}var parseJsonc=text3=>JSON.parse(stripJsonComments(text3,{trailingCommas:!0}));function settingIn(file,key,parse3=parseJsonc){
try{return key.split(".").reduce((table2,name9)=>Object(table2)[name9],parse3(readText(file)))}catch{return}}var isListWith=(value,item)=>Array.
isArray(value)&&value.includes(item);var hooksOff=(text3,how)=>fault("hooks-disabled",text3,how),runSetup=({name:name9},text3="Run:")=>fix(text3,`${dirigo()}\
 setup ${name9}`),offSwitch=(key,files2)=>({files:files2,key,judge:(value,file)=>value===!0&&hooksOff("Hooks are turned \
off.",fix(`Take "${key}" out of ${word(file)}.`))}),managedHooksOnly=files2=>({files:files2,key:"allowManagedHooksOnly",
judge:(value,file)=>value===!0&&hooksOff("A policy turns off the plugin's hooks.",fix(`Ask who manages this machine abou\
t "allowManagedHooksOnly" in ${word(file)}.`))}),offList=(where,what,how)=>({...where,judge:(names,file)=>isListWith(names,
"dirigo")&&hooksOff(`${word(file)} turns off ${what}.`,how)}),projectSettingsIn=folder=>["settings.local.json","settings\
.json"].map(name9=>join7(process.cwd(),folder,name9)),policyFile=(macOS,linux,name9)=>process.platform==="darwin"?join7(
"/Library/Application Support",macOS,name9):join7("/etc",linux,name9);function diagnoseSetting({files:files2,key,parse:parse3,
isJoined,judge}){let having=files2().filter(file=>settingIn(file,key,parse3)!==void 0);return(isJoined?having:having.slice(
0,1)).flatMap(file=>judge(settingIn(file,key,parse3),file)||[])}async function diagnoseNodeOf({program:program9},needsNode){
let findings=needsNode?await diagnoseNode():[];return findings.length===0||typeof needsNode!="object"||isOlder(await versionOf(
program9),needsNode.before)?findings:[]}var doctorOf=(cli,{settings:settings5=[],needsNode,withoutDaemon,sessions=[],quirks=[]})=>async()=>[
...settings5.flatMap(diagnoseSetting),...await diagnoseNodeOf(cli,needsNode),...withoutDaemon?diagnoseHiddenVariables(cli,
withoutDaemon):[],...sessions.flatMap(diagnoseSession),...(await Promise.all(quirks.map(check=>check()))).flat()];init_define_globalThis_DIRIGO_TOOL_VARIABLES();var PLUGIN_ID="dirigo@dirigo",isDeclared=({marketplace:marketplace2,enabled})=>enabled===!0&&isSamePath(marketplace2?.path,
STORE);function marketplaceOf(program9,{add=command(program9,"plugin","marketplace","add",STORE),install:install4=command(
program9,"plugin","install",PLUGIN_ID),remove=command(program9,"plugin","marketplace","remove","dirigo")}={}){let removeSteps=({
marketplace:marketplace2})=>marketplace2?[remove]:[];return{removeSteps,installSteps:now=>[...isSamePath(now.marketplace?.
path,STORE)?[]:[...removeSteps(now),add],install4]}}var Settings=object({disableAllHooks:optional(boolean2()),allowManagedHooksOnly:optional(
boolean2()),enabledPlugins:optional(object({[PLUGIN_ID]:optional(boolean2())})),extraKnownMarketplaces:optional(object({
dirigo:optional(object({source:object({path:optional(string2())})}))}))});function listingIn(file,parse3){try{let{extraKnownMarketplaces,
enabledPlugins}=parse(Settings,parse3(readText(file).trim()||"{}"));return{marketplace:extraKnownMarketplaces?.dirigo?.source,
enabled:enabledPlugins?.[PLUGIN_ID]}}catch{return}}var declareByHand=file=>addByHand(file,[`"extraKnownMarketplaces": ${JSON.
stringify({dirigo:{source:{source:"directory",path:STORE}}})},`,`"enabledPlugins": ${JSON.stringify({[PLUGIN_ID]:!0})}`]);init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{join as join8}from"node:path";var pluginFolder=(root,name9)=>join8(root,"marketplace",name9);function installerOf({name:name9},facts){let{home:home7,trace,
leftovers=[],addsFiles,follower,missesRemovedHooks}=facts;return{removesByCommand:!0,missesRemovedHooks,trace(){let path=join8(
home7(),trace.path);return(trace.text?readText(path).includes(trace.text):isThere(path))?path:void 0},async plugin(){let found=await facts.
find();if(!found)return;let{version:version2,folder,from,needsSetup,enabled=!0,error:error2}=found;return{version:version2??
void 0,current:folder!==void 0&&(addsFiles?holds:isSame)(folder,pluginFolder(SOURCE,name9)),bySetup:!needsSetup&&[STORE,
pluginFolder(STORE,name9)].some(stored=>isSamePath(from,stored)),enabled,error:error2}},installSteps:async()=>facts.install(),
removeSteps:async()=>[...await facts.uninstall(),...deletions(...leftovers.map(path=>join8(home7(),path))),...follower?stateDeletions(
name9,follower.owns):[]]}}var takeOutByHand=file=>remark(`${word(file)} is read-only. Take out the entries that name dir\
igo by hand.`);init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{constants as constants3,copyFileSync,existsSync as existsSync5,readdirSync as readdirSync4}from"node:fs";
import{basename as basename3,dirname as dirname4}from"node:path";var SUFFIX=".before-dirigo",nameOf2=(file,number3)=>`${file}${SUFFIX}${number3>
1?`.${number3}`:""}`;function numbersOf(file){let first=basename3(nameOf2(file,1));return(existsSync5(dirname4(file))?readdirSync4(
dirname4(file)):[]).filter(name9=>name9.startsWith(first)&&/^(\.[1-9]\d*)?$/.test(name9.slice(first.length))).map(name9=>Number(
name9.slice(first.length+1)||1)).sort((a,b)=>a-b)}var copiesOf=file=>numbersOf(file).map(number3=>nameOf2(file,number3)),
nextCopyOf=file=>nameOf2(file,(numbersOf(file).at(-1)??0)+1),makeCopy=file=>copyFileSync(file,nextCopyOf(file),constants3.
COPYFILE_EXCL);init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync6,lstatSync as lstatSync3,readFileSync as readFileSync3,
writeFileSync}from"node:fs";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{isDeepStrictEqual}from"node:util";var ENTRY=/^(.*\/plugins\/)?dirigo$/,
ENTRY_KEY=/^dirigo(@dirigo)?$/,PLUGINS_KEY=/^plugins?$|Plugins$|Marketplaces$/,STRING_OR_COMMENT=/"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|((?:#|\/\/)[^\n]*|\/\*.*?\*\/)/gs,
isTable=value=>typeof value=="object"&&value!==null&&!(value instanceof Date)&&!Array.isArray(value);function contentOf(text3,parse3){
let listsDirigo=!1;function withoutEntry(value){if(Array.isArray(value)){let others=value.filter(item=>typeof item!="str\
ing"||!ENTRY.test(item));return listsDirigo||=others.length<value.length,others.length>0?others:void 0}if(!isTable(value))
return value;listsDirigo||=Object.keys(value).some(key=>ENTRY_KEY.test(key));let table2=mapTable(value,(inner,key)=>ENTRY_KEY.
test(key)?void 0:withoutEntry(inner));return Object.keys(table2).length>0?table2:void 0}let parsed=text3.trim()?parse3(text3):
{},values=isTable(parsed)?mapTable(parsed,(value,key)=>PLUGINS_KEY.test(key)?withoutEntry(value):value):parsed,comments=[
...text3.matchAll(STRING_OR_COMMENT)].flatMap(([,comment])=>comment?.trim()??[]);return{values,comments,listsDirigo}}var mapTable=(table2,change)=>Object.
fromEntries(Object.entries(table2).map(([key,value])=>[key,change(value,key)]).filter(([,value])=>value!==void 0));function hasValues(whole,part){
return Array.isArray(whole)&&Array.isArray(part)?part.every(item=>whole.some(other=>isDeepStrictEqual(item,other))):!isTable(
whole)||!isTable(part)?isDeepStrictEqual(whole,part):Object.entries(part).every(([key,value])=>hasValues(whole[key],value))}
var countIn=(comments,comment)=>comments.filter(other=>other===comment).length,hasCommentsOf=(whole,part)=>part.comments.
every(comment=>countIn(whole.comments,comment)>=countIn(part.comments,comment)),hasAllOf=(whole,part)=>hasValues(whole.values,
part.values)&&hasCommentsOf(whole,part),hasSameValues=(one,other)=>isDeepStrictEqual(one.values,other.values),isEmpty=({
values,comments})=>isDeepStrictEqual(values,{})&&comments.length===0;function settingsFile(file,parse3,{entryInstalls=!1}={}){function read2(path){try{return contentOf(readText(path),parse3)}catch{
return}}let hasEntry=()=>read2(file)?.listsDirigo??!1;function covers(path,other){let[whole,part]=[read2(path),read2(other)];
return whole&&part?hasAllOf(whole,part):readText(path)===readText(other)}function isOnlyOurs(){let content=read2(file);return content?.
listsDirigo===!0&&isEmpty(content)&&lstatSync3(file).isFile()}function bestCopy(){let now=read2(file);return!now||!existsSync6(
file)?void 0:copiesOf(file).flatMap(path=>{let copy=read2(path);return entryInstalls&&copy?.listsDirigo?[]:copy&&hasSameValues(
copy,now)&&hasCommentsOf(copy,now)?{path,...copy}:[]}).sort((a,b)=>b.comments.length-a.comments.length)[0]?.path}let canPutBack=()=>!isReadOnly(
file)&&(bestCopy()!==void 0||isOnlyOurs());function putBack(){if(canPutBack()){let copy=bestCopy();copy?writeFileSync(file,
readFileSync3(copy)):erase(file)}for(let copy of copiesOf(file))existsSync6(file)&&covers(file,copy)&&erase(copy);return[
...hasEntry()?[`${word(file)} still lists dirigo, which does no harm. Take it out if you like.`]:[],...copiesOf(file).map(
copy=>`${word(copy)} is kept, because it has comments or settings that the file lacks.`)].join(`
`)||void 0}return{hasEntry,setAsideSteps(){return!existsSync6(file)||isReadOnly(file)||canPutBack()?[]:[{text:`copy ${word(
file)} to ${word(nextCopyOf(file))}`,run:()=>makeCopy(file)}]},putBackSteps(hasPlugin){return(hasPlugin?existsSync6(file)||
copiesOf(file).length>0:canPutBack())?[{text:`put back ${word(file)}`,run:putBack}]:[]}}}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{createRequire}from"node:module";import{dirname as dirname5,join as join9}from"node:path";var package_default={name:"@dirigo/cli",version:"0.2.0",description:"The dirigo command",private:!0,license:"MIT",type:"\
module",sideEffects:!1,dependencies:{"@dirigo/acp-adapter":"workspace:*","@dirigo/agents":"workspace:*","@dirigo/claude-\
hooks":"workspace:*","@dirigo/codex-hooks":"workspace:*","@dirigo/copilot-plugin":"workspace:*","@dirigo/gemini-extensio\
n":"workspace:*","@dirigo/grok-plugin":"workspace:*","@dirigo/installer":"workspace:*","@dirigo/kilo-plugin":"workspace:\
*","@dirigo/opencode-plugin":"workspace:*","@dirigo/pi-extension":"workspace:*","@dirigo/protocol":"workspace:*","@dirig\
o/receiver":"workspace:*","@dirigo/reporter":"workspace:*","@dirigo/vscode-extension":"workspace:*","@dirigo/tmux-plugin":"\
workspace:*","@inquirer/core":"^10.3.2","@lydell/node-pty":"1.1.0","cli-truncate":"^4.0.0",commander:"^14.0.0",picocolors:"\
^1.1.1","slice-ansi":"^8.0.0","string-width":"^7.2.0",zod:"^4.6.7"}};var PTY="@lydell/node-pty",BINARY=`${PTY}-${process.platform}-${process.arch}`,VERSION=package_default.dependencies[PTY];
function foldersFrom(script){try{let folder=dirname5(createRequire(script).resolve(PTY)),load=createRequire(join9(folder,
"package.json"));return load("./package.json").version!==VERSION?[]:[[PTY,folder],[BINARY,dirname5(load.resolve(`${BINARY}\
/pty.node`))]]}catch{return[]}}var ptyOwner=()=>[SCRIPT,STORED_SCRIPT].find(path=>foldersFrom(path).length>0),FETCH=["npm","install","--prefix",STORE,"\
--no-save","--ignore-scripts",`${PTY}@${VERSION}`];init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cli_exports={};__export(cli_exports,{isChore:()=>isChore,marketplaceFolder:()=>marketplaceFolder,modeOf:()=>modeOf,name:()=>name,
program:()=>program,tested:()=>tested,title:()=>title,traitsOf:()=>traitsOf});init_define_globalThis_DIRIGO_TOOL_VARIABLES();var name="claude",title="Claude Code",program="claude",tested={main:"2.1.358",others:["2.1.263"]},marketplaceFolder=".cl\
aude-plugin",VALUED="--system-prompt --append-system-prompt -n --name",modeOf=args=>{let{options}=readArguments(args,VALUED);
return options.has("-p")||options.has("--print")?"headless":"interactive"},CHORES=`-v --bg --background --desktop accept\
-program auth auto-mode doctor gateway import install logs mcp
  plugin plugins purge respawn rm setup-token stop kill ultrareview update upgrade`,isChore=args=>hasOneOf(readArguments(
args,VALUED),CHORES),FIRST_WITH_PROGRAM_STATUS="2.1.295",traitsOf=(mode,{env:env2,version:version2}={})=>mode==="headles\
s"?{wantsBanner:!0}:{wantsBanner:!0,native:!/^(1|true|yes|on)$/i.test(env2?.CLAUDE_CODE_DISABLE_TERMINAL_TITLE?.trim()??
"")&&isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS)?["program-status","progress"]:["progress"]};init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{join as join10}from"node:path";var LEAN="dirigo-lean",Plugins=array(object({id:string2(),version:optional(string2()),scope:optional(string2()),enabled:boolean2(),
installPath:optional(string2()),readFromFolder:optional(string2()),errors:optional(array(string2()))})),Marketplaces=array(
object({name:string2(),path:optional(string2())})),home=()=>homeOf("CLAUDE_CONFIG_DIR",".claude"),userSettings=()=>join10(
home(),"settings.json"),declared=()=>listingIn(userSettings(),JSON.parse),commands=marketplaceOf("claude"),marketplace=async()=>(await askJson(
["claude","plugin","marketplace","list","--json"],Marketplaces)).find(({name:name9})=>name9==="dirigo"),unregister=async()=>commands.
removeSteps({marketplace:await marketplace()}),installer=installerOf(cli_exports,{home,trace:{path:"plugins/installed_pl\
ugins.json",text:PLUGIN_ID},leftovers:["plugins/cache/dirigo","plugins/data/dirigo-dirigo",`plugins/data/${LEAN}-dirigo`],
addsFiles:!0,follower:{owns:/^dirigo-claude-module\.(.+\.)?\d+$/},missesRemovedHooks:!0,async find(){if(!declared())throw new Error(
`${word(userSettings())} is not valid, so Claude Code skips it.`);let plugins=await askJson(["claude","plugin","list","-\
-json"],Plugins),all=plugins.filter(({id:id2})=>id2===PLUGIN_ID),found=all.find(({scope})=>scope==="user")??all[0];if(found)
return{...found,folder:found.readFromFolder??found.installPath,from:(await marketplace())?.path,needsSetup:found.scope!==
"user"||plugins.some(({id:id2})=>id2===`${LEAN}@dirigo`),error:found.errors?.[0]}},async install(){if(isReadOnly(userSettings())&&
!isDeclared(declared()??{}))throw declareByHand(userSettings());return[...await unregister(),...commands.installSteps({})]},
async uninstall(){let isLeft=isReadOnly(userSettings())&&readText(userSettings()).includes(PLUGIN_ID);return[...await unregister(),
...isLeft?[takeOutByHand(userSettings())]:[]]}});var MANAGED=policyFile("ClaudeCode","claude-code","managed-settings.json"),diagnose=doctorOf(cli_exports,{settings:[managedHooksOnly(
()=>[MANAGED]),offSwitch("disableAllHooks",()=>[MANAGED,...projectSettingsIn(".claude"),userSettings()])],needsNode:{before:"\
2.1.358"}});var claude={...cli_exports,...installer,diagnose};init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cli_exports2={};__export(cli_exports2,{argumentsOf:()=>argumentsOf2,isChore:()=>isChore2,marketplaceFolder:()=>marketplaceFolder2,
modeOf:()=>modeOf2,name:()=>name2,ownStatus:()=>ownStatus,pluginRootVariable:()=>pluginRootVariable,program:()=>program2,
tested:()=>tested2,title:()=>title2,toolVariables:()=>toolVariables,traitsOf:()=>traitsOf2});init_define_globalThis_DIRIGO_TOOL_VARIABLES();var name2="codex",title2="Codex",program2="codex",tested2={main:"0.177.3",others:["0.153.4"]},toolVariables=["CODEX_THRE\
AD_ID"],pluginRootVariable="PLUGIN_ROOT",marketplaceFolder2=".agents",ownStatus={app:"codex",startupMs:150,idlesAtFirstKey:!0},
VALUED2=`-c --config --enable --disable --remote --remote-auth-token-env --env -i --image -m --model
  --local-provider -p --profile -s --sandbox -C --cd --add-dir -a --ask-for-approval --listen`,argumentsOf2=args=>readArguments(
args,VALUED2),modeOf2=args=>{let{words,options}=argumentsOf2(args),[subcommand=""]=words;if(subcommand==="app-server")return options.
get("--listen")==="unix://"?"daemon":"server";let reviews=subcommand==="review"&&words.length<=2;return subcommand==="ex\
ec"||subcommand==="e"||reviews?"headless":"interactive"},CHORES2=`-V login logout mcp mcp-server plugin remote-control c\
ompletion update doctor sandbox debug apply a
  queue archive unarchive delete migrate-rollouts migrate-nfs-db exec-server features help`,isChore2=args=>hasOneOf(argumentsOf2(
args),CHORES2),FIRST_WITH_STATUS="0.164",traitsOf2=(mode,{version:version2}={})=>({native:mode!=="headless"&&isAtLeast(version2,
FIRST_WITH_STATUS)?["program-status","iterm-status"]:[]});init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync8,readdirSync as readdirSync6}from"node:fs";
import{join as join13}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{spawn}from"node:child_process";import{createInterface}from"node:readline";var package_default2={name:"@dirigo/codex-hooks",version:"0.2.0",description:"Dirigo's plugin for Codex",private:!0,license:"\
MIT",type:"module",sideEffects:!1,exports:{".":"./src/index.ts"},dependencies:{"@dirigo/follower":"workspace:*","@dirigo\
/installer":"workspace:*","@dirigo/reporter":"workspace:*",zod:"^4.6.7"}};init_define_globalThis_DIRIGO_TOOL_VARIABLES();var IDLE_MS=1e4;var APP_SERVER_TIMEOUT_MS=3e4;var Reply=object({id:optional(unknown()),result:optional(unknown()),error:optional(object({message:string2()}))});async function askCodex(method,params,schema){
let server=spawn("codex",["app-server"],{stdio:["pipe","pipe","ignore"],timeout:APP_SERVER_TIMEOUT_MS}),ended=new Promise(
resolve6=>server.on("close",resolve6).on("error",resolve6)),send=(id2,method2,params2)=>server.stdin.write(`${JSON.stringify(
{id:id2,method:method2,params:params2})}
`);server.stdin.on("error",()=>{});try{send(1,"initialize",{clientInfo:{name:"dirigo",version:package_default2.version}});
for await(let line of createInterface(server.stdout)){let{id:id2,result,error:error2}=parse(Reply,JSON.parse(line));if(error2)
throw new Error(error2.message);if(id2===1&&send(2,method,params),id2===2)return parse(schema,result)}throw new Error("n\
o answer")}catch(error2){let why=error2 instanceof $ZodError?"an answer in an unknown form":error2.message;throw new Error(
`\`codex app-server\` failed at ${method}: ${why}`)}finally{server.stdin.end(),server.stdout.resume(),await ended}}init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync7,readdirSync as readdirSync5,realpathSync as realpathSync3,
statSync as statSync6}from"node:fs";import{basename as basename4,join as join11,resolve as resolve3}from"node:path";var realPath=path=>existsSync7(
path)?realpathSync3(path):resolve3(path),homeOf2=(env2={})=>realPath(env2.CODEX_HOME||join11(env2.HOME??"",".codex"));init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{join as join12}from"node:path";var CACHE="plugins/cache/dirigo",Entry=object({version:nullish2(string2()),enabled:boolean2(),marketplaceSource:nullish2(
object({source:string2()}))}),Plugins2=object({installed:array(Entry)}),Table=nullish2(record(string2(),unknown())),Config=object(
{config:object({marketplaces:nullish2(object({dirigo:optional(object({source:string2()}))})),plugins:Table,hooks:nullish2(
object({state:Table}))})}),home2=()=>homeOf("CODEX_HOME",".codex"),settingsPath=()=>join12(home2(),"config.toml"),install=command(
"codex","plugin","add",PLUGIN_ID),commands2=marketplaceOf("codex",{add:commandInStore("codex","plugin","marketplace","ad\
d","./"),install});async function settings(){let isNamed=readText(settingsPath()).includes("dirigo"),{marketplaces,plugins,
hooks}=isNamed?(await askCodex("config/read",{},Config)).config:{};return{marketplace:marketplaces?.dirigo&&{path:marketplaces.
dirigo.source},enabled:plugins?.[PLUGIN_ID]?Object(plugins[PLUGIN_ID]).enabled===!0:void 0,trusted:Object.keys(hooks?.state??
{})}}async function isOn(feature){return!new RegExp(`^${feature} .* false$`,"m").test(await ask(["codex","features","lis\
t"]))}function forgetTrust(keys){let edits=keys.filter(key=>key.startsWith(`${PLUGIN_ID}:`)).map(key=>({keyPath:`hooks.s\
tate.${JSON.stringify(key)}`,value:null,mergeStrategy:"replace"})),run2=()=>askCodex("config/batchWrite",{edits},unknown());
return edits.length>0?[{text:"have Codex forget that it trusted Dirigo's hooks",run:run2}]:[]}async function readOnlySteps(){
if(!isDeclared(await settings())){let marketplace2=["[marketplaces.dirigo]",'source_type = "local"',`source = ${JSON.stringify(
STORE)}`];throw addByHand(settingsPath(),[...marketplace2,`[plugins."${PLUGIN_ID}"]`,"enabled = true"])}async function run2(){
try{await install.run()}catch(error2){if(!(await installer2.plugin())?.current)throw error2}}return[{...install,run:run2}]}
var installer2=installerOf(cli_exports2,{home:home2,trace:{path:`${CACHE}/dirigo`},leftovers:[CACHE,"plugins/data/dirigo\
-dirigo"],follower:{},missesRemovedHooks:!0,async find(){let list2=["codex","plugin","list","--marketplace","dirigo","--\
json"];try{let[found]=(await askJson(list2,Plugins2)).installed,folder=join12(home2(),CACHE,`dirigo/${found?.version}`);
return found&&{...found,folder,from:found.marketplaceSource?.source}}catch(error2){let lost=/^- (`dirigo` at .*)/m.exec(
error2.message)?.[1];if(!lost)throw error2;return{error:lost}}},async install(){if(!await isOn("plugins"))throw new Error(
"Plugins are turned off. Run `codex features enable plugins` first.");return isReadOnly(settingsPath())?readOnlySteps():
commands2.installSteps(await settings())},async uninstall(){let now=await settings(),steps=[...now.enabled===void 0?[]:[
command("codex","plugin","remove",PLUGIN_ID)],...commands2.removeSteps(now),...forgetTrust(now.trusted)];return steps.length>
0&&isReadOnly(settingsPath())?[takeOutByHand(settingsPath())]:steps}});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{createHash}from"node:crypto";var id=string2().check(_maxLength(128)),hookSchema=object({hook_event_name:_enum(["SessionStart","UserPromptSubmit","Sub\
agentStart","PreCompact","PreToolUse","PermissionRequest","PostToolUse","PostCompact","SubagentStop","Stop","Interrupt",
"SessionEnd"]),session_id:id,agent_id:optional(id),turn_id:optional(id),cwd:string2(),transcript_path:nullish2(string2()),
source:optional(string2()),tool_name:optional(string2()),tool_use_id:optional(id),tool_input:_catch(optional(object({command:optional(
string2())})),void 0)}),keyOf=text3=>createHash("sha256").update(text3).digest("hex").slice(0,12);var turn_id=string2(),call_id=string2(),errorInfo=union([string2(),record(string2(),object({http_status_code:nullish2(number2())}))]),
error=object({codex_error_info:_catch(optional(errorInfo),void 0)}),lineSchema=discriminatedUnion("type",[object({type:literal(
"turn_context"),payload:object({turn_id,approvals_reviewer:nullish2(string2())})}),object({type:_enum(["event_msg","resp\
onse_item"]),timestamp:_catch(string2(),""),payload:discriminatedUnion("type",[object({type:_enum(["task_started","turn_\
aborted"]),turn_id}),object({type:literal("task_complete"),turn_id,error:nullish2(error),last_agent_message:optional(unknown()),
time_to_first_token_ms:optional(unknown())}),object({type:literal("context_compacted")}),object({type:literal("item_comp\
leted"),turn_id,item:object({type:_enum(["Plan","ContextCompaction"])})}),object({type:_enum(["function_call","custom_to\
ol_call"]),call_id,arguments:optional(string2())}),object({type:_enum(["function_call_output","custom_tool_call_output"]),
call_id,output:_catch(string2(),"")})])})]),WANTED=/"(turn_context|turn_aborted|task_(started|complete)|Plan|ContextCompaction|context_compacted|(function|custom_tool)_call(_output)?)"/,
RAN=/^Process (exited|running) with /m,shellCall=object({cmd:string2()});function failureOf(info=""){return typeof info==
"object"?failureOfStatus(Object.values(info)[0]?.http_status_code??void 0):info==="unauthorized"?"auth":info.endsWith("_\
limit_exceeded")?"rate_limit":"error"}function readLine(text3){let line=WANTED.test(text3)?parseJson(lineSchema,text3):void 0;
if(!line)return;if(line.type==="turn_context"){let{turn_id:turn,approvals_reviewer:reviewer}=line.payload;return{type:"c\
onfigured",turn,autoReview:(reviewer??"user")!=="user"}}let{payload}=line,at=Date.parse(line.timestamp)||0;switch(payload.
type){case"task_started":return{type:"started",turn:payload.turn_id};case"item_completed":return payload.item.type==="Pl\
an"?{type:"planned",turn:payload.turn_id}:{type:"compacted"};case"context_compacted":return{type:"compacted"};case"turn_\
aborted":return{type:"ended",turn:payload.turn_id,outcome:{state:"interrupted"},at};case"task_complete":{let reason=payload.
error&&failureOf(payload.error.codex_error_info);if(reason)return{type:"ended",turn:payload.turn_id,outcome:{state:"fail\
ed",reason},at};let isEmpty2=payload.last_agent_message===null&&payload.time_to_first_token_ms===void 0;return{type:"end\
ed",turn:payload.turn_id,outcome:{state:"completed"},at,...isEmpty2&&{empty:!0}}}case"function_call":case"custom_tool_ca\
ll":{let command3=parseJson(shellCall,payload.arguments??"")?.cmd;return{type:"called",call:payload.call_id,key:command3&&
keyOf(command3)}}default:return{type:"returned",call:payload.call_id,at,ran:RAN.test(payload.output)}}}var Hook=object({pluginId:nullish2(string2()),enabled:boolean2(),trustStatus:string2()}),Hooks=object({data:array(object(
{hooks:array(Hook)}))});async function diagnoseHooks(){let{data}=await askCodex("hooks/list",{},Hooks),hooks=data.flatMap(
folder=>folder.hooks).filter(({pluginId})=>pluginId===PLUGIN_ID);if(hooks.length===0){let how=await isOn("hooks")?fix("A\
sk who manages this Codex whether `allow_managed_hooks_only` is set."):fix("Run:","codex features enable hooks");return[
hooksOff("Hooks are turned off.",how)]}if(hooks.some(({enabled})=>!enabled))return[hooksOff("Some of Dirigo's hooks are \
turned off.",fix("Turn them on under /hooks in Codex."))];if(hooks.every(({trustStatus})=>trustStatus==="trusted"||trustStatus===
"managed"))return[];let trust='Start codex, and at "Hooks need review" choose "Trust all and continue".',unlock=`Codex s\
aves that in ${word(settingsPath())}, which is read-only. Make it writable first, and keep the new [hooks.state] tables.`;
return[fault("untrusted","Dirigo's hooks are not trusted yet.",fix(isReadOnly(settingsPath())?`${trust} ${unlock}`:trust))]}
function newestIn(folder){let entries2=existsSync8(folder)?readdirSync6(folder,{withFileTypes:!0}):[];for(let entry of entries2.
sort((a,b)=>b.name.localeCompare(a.name))){let path=join13(folder,entry.name),found=entry.isDirectory()?newestIn(path):entry.
name.startsWith("rollout-")&&path;if(found)return found}}var rollouts=env2=>({newest:()=>newestIn(join13(homeOf2(env2),"\
sessions")),end:"first",isKnown:lines=>lines.every(line=>line.includes('"session_meta"'))||lines.some(line=>readLine(line)?.
type==="started"),lost:"a failed turn is cleared instead of marked, and a blocked stop or an auto-reviewed approval is m\
arked wrongly"});var diagnose2=doctorOf(cli_exports2,{needsNode:!0,withoutDaemon:fix("Start it with:","codex --no-daemon"),sessions:[rollouts(
process.env)],quirks:[diagnoseHooks]});var codex={...cli_exports2,...installer2,diagnose:diagnose2};init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cli_exports3={};__export(cli_exports3,{isChore:()=>isChore3,marketplaceFolder:()=>marketplaceFolder3,modeOf:()=>modeOf3,
name:()=>name3,pluginRootVariable:()=>pluginRootVariable2,program:()=>program3,tested:()=>tested3,title:()=>title3,traitsOf:()=>traitsOf3});
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var name3="copilot",title3="GitHub Copilot CLI",program3="copilot",tested3={main:"1.0.102",others:[]},pluginRootVariable2="\
COPILOT_PLUGIN_ROOT",marketplaceFolder3=".github/plugin",HEADLESS=["-p","--prompt"],SERVER=["--acp","--server","--headle\
ss","--environment-host"],VALUED3=`${HEADLESS.join(" ")} -i --interactive -n --name -C`,modeOf3=args=>{let{options}=readArguments(
args,VALUED3);return SERVER.some(option=>options.has(option))?"server":HEADLESS.some(option=>options.has(option))?"headl\
ess":"interactive"},CHORES3=`-v app login help init config update version workflow sessions memories plugin mcp skill in\
struction
  lsp sandbox completion`,isChore3=args=>hasOneOf(readArguments(args,VALUED3),CHORES3),FIRST_WITH_PROGRAM_STATUS2="1.0.1\
06",traitsOf3=(mode,{version:version2}={})=>mode==="headless"?{native:[]}:{native:isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS2)?
["program-status","progress"]:["progress"]};init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync11}from"node:fs";import{join as join16}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var COMPLETED={state:"completed"},INTERRUPTED={state:"interrupted"},loose=schema=>_catch(optional(schema),void 0),[text,
flag]=[loose(string2()),loose(boolean2())],sessionId=string2().check(_regex(/^[\w-]{1,128}$/)),hookSchema2=object({sessionId,
timestamp:number2(),agentId:text,initialPrompt:text,notification_type:text,trigger:text,stopReason:text}),DIALOG_OF_NOTIFICATION=new Map(
[["permission_prompt","permission"],["elicitation_dialog","question"]]);var lineSchema2=object({type:string2(),timestamp:pipe(pipe(string2(),transform(Date.parse)),number2()),agentId:text,data:object(
{requestId:text,toolCallId:text,toolName:text,toolRequests:loose(array(unknown())),phase:text,hookType:text,input:loose(
object({notificationType:text})),output:loose(object({decision:text,handled:flag})),result:loose(object({kind:text})),errorType:text,
statusCode:loose(number2()),reason:text,trigger:text,outcome:text,success:flag,cancelled:flag,shellExecution:loose(object(
{})),toolTelemetry:loose(object({properties:loose(object({executionMode:text}))}))})}),FAILURES=new Map([["authenticatio\
n","auth"],["authorization","auth"],["rate_limit","rate_limit"],["quota","rate_limit"]]),DIALOG_OF_TOOL=new Map([["ask_u\
ser","question"],["exit_plan_mode","plan"]]),failed=({errorType,statusCode})=>({state:"failed",reason:FAILURES.get(errorType)??
failureOfStatus(statusCode)});function changeOfDialog({type,data,agentId:agent}){let{requestId="",toolCallId=""}=data,dialog=DIALOG_OF_TOOL.
get(data.toolName);if(type==="permission.requested")return{type:"asked",id:requestId,dialog:"permission",agent};let shown=type===
"hook.start"&&DIALOG_OF_NOTIFICATION.get(data.input?.notificationType);if(shown)return{type:"notified",dialog:shown};if(type===
"permission.completed")return{type:"answered",id:requestId,refused:data.result?.kind==="cancelled"};if(type==="tool.exec\
ution_start"&&dialog)return{type:"asked",id:toolCallId,dialog,agent};if(type!=="tool.execution_complete")return;let leftShell=data.
success&&data.toolTelemetry?.properties?.executionMode&&!data.shellExecution;return{type:"answered",id:toolCallId,refused:!data.
success,...leftShell&&{leftShell}}}function changeOfSubagent({type,data},agent){return type==="subagent.started"||type===
"user.message"?{type:"agent-began",agent}:type==="subagent.completed"||type==="subagent.failed"?{type:"agent-ended",agent,
cancelled:data.cancelled??!1}:void 0}function changeOfTurn({type,data}){let ended=outcome=>({type:"ended",by:"file",outcome});
switch(type){case"user.message":return{type:"began",by:"file",turn:"prompt"};case"assistant.turn_start":return{type:"beg\
an",by:"file",turn:"prompt",callsModel:!0};case"assistant.message":return{type:"replied",isAnswer:data.toolRequests?.length===
0&&data.phase!=="commentary"};case"assistant.turn_end":return{type:"call-ended"};case"hook.start":return data.hookType===
"userPromptSubmitted"?{type:"submitted"}:void 0;case"hook.end":{let isBlocked=data.output?.decision==="block";return data.
hookType==="agentStop"?isBlocked?void 0:ended(COMPLETED):data.hookType==="userPromptSubmitted"&&(isBlocked||data.output?.
handled)?{type:"intercepted",isAnswered:!isBlocked}:void 0}case"abort":return ended(data.reason==="autopilot_credit_limi\
t"?{state:"failed",reason:"rate_limit"}:INTERRUPTED);case"session.error":return ended(failed(data));case"session.compact\
ion_start":return data.trigger==="manual"?{type:"began",by:"file",turn:"compaction"}:void 0;case"session.compaction_comp\
lete":return data.outcome==="cancelled"?{type:"compacted",outcome:INTERRUPTED}:{type:"compacted",outcome:data.success?COMPLETED:
failed(data)}}}function readLine2(json){let line=parseJson(lineSchema2,json);if(!line)return;let change=changeOfDialog(line)??
(line.agentId?changeOfSubagent(line,line.agentId):changeOfTurn(line));return{at:steady(line.timestamp),change}}init_define_globalThis_DIRIGO_TOOL_VARIABLES();var SESSIONS_FOLDER="session-state",EVENTS_FILE="events.jsonl";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync9,mkdirSync,writeFileSync as writeFileSync2}from"node:fs";
import{join as join14}from"node:path";import{pathToFileURL}from"node:url";var FOLDER="marketplace/copilot",COPIES="installed-plugins/dirigo",EXTENSION_FOLDER="extensions/dirigo",Plugins3=array(object(
{name:string2(),marketplace:string2(),version:nullish2(string2()),enabled:boolean2(),installedFrom:nullish2(string2())})),
home3=()=>homeOf("COPILOT_HOME",".copilot"),userSettings2=()=>join14(home3(),"settings.json"),commands3=marketplaceOf("c\
opilot",{remove:command("copilot","plugin","marketplace","remove","dirigo","--force")}),backup=()=>settingsFile(userSettings2(),
parseJsonc,{entryInstalls:!0});function settings2(){let found=listingIn(userSettings2(),parseJsonc);if(!found)throw new Error(
`${word(userSettings2())} is not valid, and Copilot would overwrite it. Fix it first.`);return found}async function requireAccepted(){
if(!readText(userSettings2()).includes(":"))return;let loaded=await askJson(["copilot","config","--list","--json"],record(
string2(),unknown())),log=Object.keys(loaded).length===0&&newestOf(pathsIn(join14(home3(),"logs"))),why=log&&/Settings config error: (.*)/.
exec(readText(log))?.[1];if(why)throw new Error(`Copilot ignores all of ${word(userSettings2())}, because it rejects a v\
alue. Fix it first.
${why}`)}function unlist(){let{text:text3,run:run2}=command("copilot","config","--rm",`enabledPlugins.${PLUGIN_ID}`);return{
text:text3,run:()=>listingIn(userSettings2(),parseJsonc)?.enabled===void 0?void 0:run2()}}async function removeFromSettings(){
if(!readText(userSettings2()).includes("dirigo"))return backup().putBackSteps(!1);let now=settings2();if(!backup().hasEntry())
return backup().putBackSteps(!1);if(isReadOnly(userSettings2()))return[takeOutByHand(userSettings2())];await requireAccepted();
let canPutBack=backup().putBackSteps(!1).length>0;return[...backup().setAsideSteps(),...commands3.removeSteps(now),...canPutBack?
[]:[unlist()],...backup().putBackSteps(!0)]}var extensionFile=()=>join14(home3(),EXTENSION_FOLDER,"extension.mjs"),EXTENSION=`\
import ${JSON.stringify(pathToFileURL(join14(STORE,FOLDER,"extension.mjs")).href)};
`,usesSandbox=()=>settingIn(userSettings2(),"sandbox.enabled")===!0||existsSync9(join14(home3(),"plugin-data/dirigo/diri\
go/sandboxed")),lacksExtension=()=>usesSandbox()&&readText(extensionFile())!==EXTENSION;function extensionSteps(){function run2(){
mkdirSync(join14(home3(),EXTENSION_FOLDER),{recursive:!0}),writeFileSync2(extensionFile(),EXTENSION)}return lacksExtension()?
[{text:`write ${word(extensionFile())}, for sandboxed sessions`,run:run2}]:[]}var installer3=installerOf(cli_exports3,{home:home3,
trace:{path:"settings.json",text:`"${PLUGIN_ID}"`},leftovers:[COPIES,EXTENSION_FOLDER,"plugin-data/dirigo"],follower:{},
uninstall:removeFromSettings,async find(){let{marketplace:marketplace2,enabled}=settings2(),found=(await askJson(["copil\
ot","plugin","list","--json"],Plugins3)).find(({name:name9,marketplace:marketplace3})=>`${name9}@${marketplace3}`===PLUGIN_ID);
if(!found)return await requireAccepted(),marketplace2?.path&&enabled?{error:`${word(marketplace2.path)} no longer holds \
it.`}:void 0;let from=found.installedFrom,folder=from?join14(from,FOLDER):join14(home3(),COPIES,"dirigo");return{...found,
folder,from,needsSetup:lacksExtension()}},install(){if(isDeclared(settings2()))return[...extensionSteps(),remark("Start \
Copilot again to load the new plugin.")];if(isReadOnly(userSettings2()))throw declareByHand(userSettings2());return[...backup().
setAsideSteps(),...commands3.installSteps(settings2()),...extensionSteps()]}});init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync10,readFileSync as readFileSync4}from"node:fs";
import{join as join15}from"node:path";var LIST_FILE="open-sessions-state.json",listSchema=record(string2(),object({working:boolean2()}));function readList2(home7){
let file=join15(home7,LIST_FILE);return existsSync10(file)?parseJson(listSchema,new TextDecoder().decode(readFileSync4(file))):
void 0}var POLICY=process.env.COPILOT_TEST_MANAGED_SETTINGS_FILE_PATH||policyFile("GitHubCopilot","github-copilot","managed-set\
tings.json");function diagnoseList(){let file=join16(home3(),LIST_FILE);return existsSync11(file)&&!readList2(home3())?[
unreadableSession(file,"an outcome flashes before a queued message, and `/clear` leaves the last outcome")]:[]}function diagnoseSandbox(){
return lacksExtension()?[fault("sandbox","Sessions in Copilot's sandbox get no mark without Dirigo's extension.",runSetup(
cli_exports3))]:[]}var diagnose3=doctorOf(cli_exports3,{settings:[managedHooksOnly(()=>[POLICY]),offSwitch("disableAllHo\
oks",()=>[...projectSettingsIn(".github/copilot"),userSettings2()])],needsNode:!0,sessions:[{newest:()=>newestOf(pathsIn(
join16(home3(),SESSIONS_FOLDER)).map(folder=>join16(folder,EVENTS_FILE))),end:"first",isKnown:lines=>lines.some(line=>readLine2(
line)),lost:"a failed or interrupted turn is cleared instead of marked, and `waiting` lasts until the turn ends"}],quirks:[
diagnoseList,diagnoseSandbox]});var copilot={...cli_exports3,...installer3,diagnose:diagnose3};init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cli_exports4={};__export(cli_exports4,{isChore:()=>isChore4,modeOf:()=>modeOf4,name:()=>name4,program:()=>program4,tested:()=>tested4,
title:()=>title4,toolVariables:()=>toolVariables2,traitsOf:()=>traitsOf4});init_define_globalThis_DIRIGO_TOOL_VARIABLES();var name4="gemini",title4="Gemini CLI",program4="gemini",tested4={main:"0.72.0",others:[]},toolVariables2=["GEMINI_CLI=1"],
VALUED4="-p --prompt -i --prompt-interactive -m --model -o --output-format -e --extensions",modeOf4=args=>{let{options}=readArguments(
args,VALUED4);return options.has("--acp")||options.has("--experimental-acp")?"server":options.has("-p")||options.has("--\
prompt")?"headless":"interactive"},CHORES4=`-v -l --list-extensions --list-models --list-sessions --delete-session mcp e\
xtensions extension
  skills skill hooks hook gemma models`,isChore4=args=>hasOneOf(readArguments(args,VALUED4),CHORES4),traitsOf4=()=>({native:[],
wantsBanner:!0});init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync13,realpathSync as realpathSync4}from"node:fs";
import{dirname as dirname6,join as join18}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync12}from"node:fs";import{homedir as homedir4}from"node:os";
import{join as join17,resolve as resolve4}from"node:path";var INSTALLED="extensions/dirigo",Manifest=object({version:string2()}),Origin=object({source:string2(),type:string2()}),
Enablement=object({dirigo:object({overrides:array(string2())})}),home4=()=>resolve4(process.env.GEMINI_CLI_HOME||homedir4(),
".gemini"),installed=()=>join17(home4(),INSTALLED),origin=()=>parseJson(Origin,readText(join17(installed(),".gemini-exte\
nsion-install.json")));function isEnabledIn(folder){return!parseJson(Enablement,readText(join17(home4(),"extensions/exte\
nsion-enablement.json")))?.dirigo.overrides?.findLast(each=>{let[path,here]=[each.replace(/^!|\*$/g,""),join17(folder,"/")];
return each.endsWith("*")?here.startsWith(path):here===path})?.startsWith("!")}var uninstall=()=>existsSync12(installed())?
[command("gemini","extensions","uninstall","dirigo")]:[],TRUSTING=["env","GEMINI_CLI_TRUST_WORKSPACE=true"],install2=command(
...TRUSTING,"gemini","extensions","install",pluginFolder(STORE,name4),"--consent"),installer4=installerOf(cli_exports4,{
home:home4,trace:{path:INSTALLED},addsFiles:!0,follower:{},install:()=>[...uninstall(),install2],uninstall,find(){if(!existsSync12(
installed()))return;let{type,source:from}=origin()??{},folder=type==="link"&&from||installed(),manifest=parseJson(Manifest,
readText(join17(folder,"gemini-extension.json"))),error2=manifest?void 0:"its gemini-extension.json is missing or damage\
d";return{...manifest,folder,from,enabled:[homedir4(),process.cwd()].every(isEnabledIn),error:error2}}});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var time2=pipe(string2().check(_regex(/^\d{4}-/)),transform(text3=>steady(Date.parse(text3)))).check(refine(Number.isFinite));var Call=object({name:string2(),status:string2(),timestamp:optional(time2),args:optional(object({command:optional(unknown())})),
result:optional(unknown())}),Line=union([object({type:string2(),timestamp:time2,content:unknown(),toolCalls:optional(array(
Call))}),object({kind:literal("subagent"),startTime:time2}),object({$rewindTo:string2()})]);var isMessage=json=>"type"in(parseJson(Line,json)??{});var{GEMINI_CLI_SYSTEM_SETTINGS_PATH,GEMINI_CLI_SYSTEM_DEFAULTS_PATH}=process.env,POLICY2=GEMINI_CLI_SYSTEM_SETTINGS_PATH||
policyFile("GeminiCli","gemini-cli","settings.json"),DEFAULTS=GEMINI_CLI_SYSTEM_DEFAULTS_PATH||join18(dirname6(POLICY2),
"system-defaults.json"),files=()=>[POLICY2,join18(process.cwd(),".gemini/settings.json"),join18(home4(),"settings.json"),
DEFAULTS],transcripts=()=>pathsIn(join18(home4(),"tmp")).flatMap(project=>pathsIn(join18(project,"chats"))).filter(path=>/\/session-[^/]*$/.
test(path));function hasMessage(lines){let others=lines.filter(line=>!/^\{"(sessionId|\$\w+)":/.test(line));return others.
length===0||others.some(isMessage)}function diagnoseSandbox2(){let setting=files().map(file=>settingIn(file,"tools.sandb\
ox")).find(each=>each!=null),value=process.env.GEMINI_SANDBOX?.trim()||(setting instanceof Object?Object(setting).enabled:
setting);if(!value||/^(0|false)$/i.test(`${value}`))return[];let text3="Gemini CLI's sandbox keeps hooks from reaching t\
he terminal, so a sandboxed session gets no mark.",how=fix("Where you need the mark more than the sandbox, start it with\
:","GEMINI_SANDBOX=false gemini");return[fault("sandbox",text3,how)]}function judgeAllowed(patterns,file){if(!Array.isArray(
patterns)||patterns.length===0)return!1;let{source=""}=origin()??{},from=existsSync13(source)?realpathSync4(source):source;
function allows(pattern){try{return new RegExp(pattern).test(from)}catch{return!1}}if(from&&patterns.some(allows))return!1;
let how=fix(`Have "security.allowedExtensions" in ${word(file)} match this origin:`,from||"none is on record");return hooksOff(
"A list of allowed extensions keeps the extension from loading.",how)}var diagnose4=doctorOf(cli_exports4,{settings:[{files,
key:"hooksConfig.enabled",judge:(isOn2,file)=>isOn2===!1&&hooksOff("All hooks are turned off.",fix(`In ${word(file)}, un\
der "hooksConfig", set:`,'"enabled": true'))},offList({key:"hooksConfig.disabled",files,isJoined:!0},"the extension's ho\
oks",fix("In Gemini CLI, type:","/hooks enable dirigo")),{files,key:"security.allowedExtensions",judge:judgeAllowed}],needsNode:!0,
sessions:[{newest:()=>newestOf(transcripts()),end:"last",isKnown:hasMessage,lost:"every outcome, for which the tab is cl\
eared; after Esc it stays as it was until the next prompt"}],quirks:[diagnoseSandbox2]});var gemini={...cli_exports4,...installer4,diagnose:diagnose4};init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cli_exports5={};__export(cli_exports5,{isChore:()=>isChore5,marketplaceFolder:()=>marketplaceFolder4,modeOf:()=>modeOf5,
name:()=>name5,pluginRootVariable:()=>pluginRootVariable3,program:()=>program5,tested:()=>tested5,title:()=>title5,toolVariables:()=>toolVariables3,
traitsOf:()=>traitsOf5});init_define_globalThis_DIRIGO_TOOL_VARIABLES();var name5="grok",title5="Grok Build",program5="grok",tested5={main:"1.0.41",others:[]},toolVariables3=["GROK_AGENT=1"],pluginRootVariable3="\
GROK_PLUGIN_ROOT",marketplaceFolder4=".grok-plugin",HEADLESS2=["-p","--single","--print","--prompt-file","--prompt-json"],
VALUED5=`${HEADLESS2.join(" ")} --agent --agents --allow --cwd --debug-file --deny --disallowed-tools --json-schema
  --leader-socket -m --model --max-turns --output-format --permission-mode --reasoning-effort --rules -s --session-id
  --sandbox --system-prompt-override --tools --worktree-ref --agent-profile --plugin-dir --grok-ws-origin --grok-ws-url
  --cli-chat-proxy-base-url --xai-api-base-url`,modeOf5=args=>{let{words,options}=readArguments(args,VALUED5),[subcommand,
transport=""]=words;return subcommand==="agent"&&transport==="leader"?"daemon":subcommand==="agent"&&["stdio","serve","h\
eadless"].includes(transport)?"server":HEADLESS2.some(option=>options.has(option))?"headless":"interactive"},CHORES5=`-v\
 agent clone completions cursor-worker doctor du disk-usage export help inspect leader login logout
  mcp memory models plugin sessions setup trace update usage version v worktree wrap`,isChore5=args=>hasOneOf(readArguments(
args,VALUED5),CHORES5),FIRST_WITH_PROGRAM_STATUS3="1.0.52",traitsOf5=(mode,{version:version2}={})=>mode==="headless"?{native:[]}:
{native:isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS3)?["program-status","progress"]:["progress"]};init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{dirname as dirname8,join as join21}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();function getLineColFromPtr(string3,ptr){let lines=string3.slice(0,ptr).split(
/\r?\n/);return[lines.length,lines.pop().length+1]}function makeCodeBlock(string3,line,column){let lines=string3.split(/\r?\n/),
codeblock="",numberLen=(Math.log10(line+1)|0)+1;for(let i=line-1;i<=line+1;i++){let l=lines[i-1];l&&(codeblock+=i.toString().
padEnd(numberLen," "),codeblock+=":  ",codeblock+=l,codeblock+=`
`,i===line&&(codeblock+=" ".repeat(numberLen+column+2),codeblock+=`^
`))}return codeblock}var TomlError=class _TomlError extends Error{line;column;codeblock;constructor(message,options){let[
line,column]=getLineColFromPtr(options.toml,options.ptr),codeblock=makeCodeBlock(options.toml,line,column);super(`Invali\
d TOML document: ${message}

${codeblock}`,options),this.line=line,this.column=column,this.codeblock=codeblock}static x(message,ctx,ptr){throw new _TomlError(
message,{toml:ctx.s,ptr:ptr??ctx.p})}};function parseString(ctx){let startPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p++),first=c,isLiteral=c===39,isMultiline=c===ctx.s.
charCodeAt(ctx.p)&&c===ctx.s.charCodeAt(ctx.p+1);isMultiline&&((c=ctx.s.charCodeAt(ctx.p+=2))===10?ctx.p++:c===13&&ctx.s.
charCodeAt(ctx.p+1)===10&&(ctx.p+=2));let parsed="",sliceStart=ctx.p,state=0;for(;ctx.p<ctx.s.length;ctx.p++)if(c=ctx.s.
charCodeAt(ctx.p),isMultiline&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10))state=state&&3;else if(c<32&&c!==9||c===
127)TomlError.x("control characters are not allowed in strings",ctx);else if((!state||state===3)&&c===first&&(!isMultiline||
ctx.s.charCodeAt(ctx.p+1)===first&&ctx.s.charCodeAt(ctx.p+2)===first)){if(isMultiline&&(ctx.s.charCodeAt(ctx.p+3)===first&&
ctx.p++,ctx.s.charCodeAt(ctx.p+3)===first&&ctx.p++),!state){let s=ctx.s.slice(sliceStart,ctx.p);parsed=parsed?parsed+s:s}
return ctx.p+=isMultiline?3:1,parsed}else if(!state)!isLiteral&&c===92&&(parsed+=ctx.s.slice(sliceStart,sliceStart=ctx.p),
state=1);else if(state===1)if(c===120||c===117||c===85){let errPtr=ctx.p++-1,value=0,len=c===120?2:c===117?4:8;for(let j=0;j<
len;j++,ctx.p++){let hex=ctx.s.charCodeAt(ctx.p),digit=hex>=48&&hex<=57?hex-48:hex>=65&&hex<=70?hex-65+10:hex>=97&&hex<=
102?hex-97+10:-1;digit<0&&TomlError.x("invalid non-hex character in unicode escape",ctx),value=value<<4|digit}(value<0||
value>1114111||value>=55296&&value<=57343)&&TomlError.x("invalid unicode escape",ctx,errPtr),parsed+=String.fromCodePoint(
value),sliceStart=ctx.p--,state=0}else isMultiline&&(c===32||c===9)?state=2:(c===98?parsed+="\b":c===116?parsed+="	":c===
110?parsed+=`
`:c===102?parsed+="\f":c===114?parsed+="\r":c===101?parsed+="\x1B":c===34?parsed+='"':c===92?parsed+="\\":TomlError.x("u\
nrecognised escape sequence",ctx),sliceStart=ctx.p+1,state=0);else c!==32&&c!==9&&(state===2&&TomlError.x("invalid escap\
e: only line-ending whitespace may be escaped",ctx,sliceStart),state=!isLiteral&&c===92?1:0,sliceStart=ctx.p);TomlError.
x("unfinished string",ctx,startPtr)}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,
TomlDate=class _TomlDate extends Date{#hasDate=!1;#hasTime=!1;#offset=null;constructor(date2,fasttype,unsafeDelim){let hasDate=!0,
hasTime=!0,offset="Z",c;if(typeof date2=="string")if(fasttype)prep:{if(fasttype<3){if(+date2.slice(11,13)>23){date2="";break prep}
fasttype===2?(offset=null,date2+="Z"):(c=date2.charCodeAt(date2.length-1))!==90&&c!==122&&(offset=date2.slice(date2.length-
6)),unsafeDelim&&(date2=date2.slice(0,10)+"T"+date2.slice(11))}else fasttype===4&&(date2=+date2.slice(0,2)>23?"":`0000-0\
1-01T${date2}Z`);hasDate=fasttype!==4,hasTime=fasttype!==3}else{let match=date2.match(DATE_TIME_RE);match?(match[1]||(hasDate=
!1,date2=`0000-01-01T${date2}`),hasTime=!!match[2],hasTime&&date2[10]===" "&&(date2=date2.replace(" ","T")),match[2]&&+match[2]>
23?date2="":(offset=match[3]||null,!offset&&hasTime&&(date2+="Z"))):date2=""}super(date2),isNaN(this.getTime())||(this.#hasDate=
hasDate,this.#hasTime=hasTime,this.#offset=offset)}isDateTime(){return this.#hasDate&&this.#hasTime}isLocal(){return!this.#hasDate||
!this.#hasTime||!this.#offset}isDate(){return this.#hasDate&&!this.#hasTime}isTime(){return this.#hasTime&&!this.#hasDate}isValid(){
return this.#hasDate||this.#hasTime}toISOString(){let iso=super.toISOString();if(this.isDate())return iso.slice(0,10);if(this.
isTime())return iso.slice(11,23);if(this.#offset===null)return iso.slice(0,-1);if(this.#offset==="Z"||this.#offset==="z")
return iso;let offset=+this.#offset.slice(1,3)*60+ +this.#offset.slice(4,6);return offset=this.#offset[0]==="-"?offset:-offset,
new Date(this.getTime()-offset*6e4).toISOString().slice(0,-1)+this.#offset}static wrapAsOffsetDateTime(jsDate,offset="Z"){
let date2=new _TomlDate(jsDate);return date2.#offset=offset,date2}static wrapAsLocalDateTime(jsDate){let date2=new _TomlDate(
jsDate);return date2.#offset=null,date2}static wrapAsLocalDate(jsDate){let date2=new _TomlDate(jsDate);return date2.#hasTime=
!1,date2.#offset=null,date2}static wrapAsLocalTime(jsDate){let date2=new _TomlDate(jsDate);return date2.#hasDate=!1,date2.#offset=
null,date2}};function isDigit(char,base=10){return base===16?char>47&&char<58||char>64&&char<71||char>96&&char<103:char>47&&char<48+base}
function isEndOfValue(char,delim){return char===32||char===9||char===10||char===13||delim&&(char===delim||char===44)||char===
35}function extractValue(ctx,end){let errPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p);if(c===91||c===123){ctx.d--||TomlError.x("d\
ocument contains excessively nested structures. aborting.",ctx);let value=c===91?parseArray(ctx):parseInlineTable(ctx);return ctx.
d++,value}return c===34||c===39?parseString(ctx):c===116?((ctx.s.charCodeAt(++ctx.p)!==114||ctx.s.charCodeAt(++ctx.p)!==
117||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.x("invalid value",ctx,errPtr),ctx.p++,!0):c===102?((ctx.s.charCodeAt(++ctx.
p)!==97||ctx.s.charCodeAt(++ctx.p)!==108||ctx.s.charCodeAt(++ctx.p)!==115||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.x(
"invalid value",ctx,errPtr),ctx.p++,!1):c===43||c===45?parseNumber(ctx,ctx.p,ctx.s.charCodeAt(++ctx.p),44-c,end):ctx.s.charCodeAt(
ctx.p+4)===45&&ctx.s.charCodeAt(ctx.p+7)===45?parseDate(ctx,c,end):ctx.s.charCodeAt(ctx.p+2)===58?parseTime(ctx,c,end):parseNumber(
ctx,ctx.p,c,0,end)}function parseNumber(ctx,startPtr,startChr,sign,endChr){let c=startChr,state=0,hasUnderscores=!1;if(c===
105)return(ctx.s.charCodeAt(++ctx.p)!==110||ctx.s.charCodeAt(++ctx.p)!==102)&&TomlError.x("invalid value",ctx,startPtr),
ctx.p++,(sign||1)/0;if(c===110)return(ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==110)&&TomlError.x("inv\
alid value",ctx,startPtr),ctx.p++,NaN;if(c===48){if(++ctx.p>=ctx.s.length||isEndOfValue(c=ctx.s.charCodeAt(ctx.p),endChr))
return ctx.bi===!0?0n:0;if(!sign){if(c===120)return parseIntegerBaseN(ctx,startPtr,16,endChr);if(c===98)return parseIntegerBaseN(
ctx,startPtr,2,endChr);if(c===111)return parseIntegerBaseN(ctx,startPtr,8,endChr)}c===46?state=2:c===101||c===69?state=4:
TomlError.x("illegal leading zero",ctx,startPtr)}else isDigit(c)||TomlError.x("invalid value",ctx,startPtr);for(;++ctx.p<
ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr));)state||(state=1),c===95?(state&1||TomlError.x("illega\
l underscore",ctx),state+=11,hasUnderscores=!0):state===1&&c===46?state=2:(state===1||state===3)&&(c===101||c===69)?state=
4:state===4&&(c===43||c===45)?state=6:isDigit(c)?state>9?state-=11:state&1||state++:TomlError.x("illegal character in nu\
meric literal",ctx);if(!state){let val=(startChr-48)*(sign||1);return ctx.bi===!0?BigInt(val):val}state&1||TomlError.x("\
unfinished numeric value",ctx,startPtr);let str=ctx.s.slice(startPtr,ctx.p);return hasUnderscores&&(str=str.replaceAll("\
_","")),state>1?parseFloat(str):parseInteger(ctx,str,10,startPtr)}function parseIntegerBaseN(ctx,startPtr,base,endChr){let c,
underscore=1;for(;++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr));)c===95?(underscore&1&&TomlError.
x("illegal underscore",ctx),underscore=3):isDigit(c,base)?underscore&1&&underscore--:TomlError.x("illegal character in n\
umeric literal",ctx);underscore&1&&TomlError.x("unfinished numeric value",ctx);let str=ctx.s.slice(startPtr+2,ctx.p);return underscore&&
(str=str.replaceAll("_","")),parseInteger(ctx,str,base,startPtr)}function parseInteger(ctx,str,base,startPtr){if(ctx.bi!==
!0)int:{let val=parseInt(str,base);if(!Number.isSafeInteger(val)){if(ctx.bi)break int;TomlError.x("integer value cannot \
be represented losslessly",ctx,startPtr)}return val}return BigInt(base===10?str:(base===2?"0b":base===8?"0o":"0x")+str)}
function parseDate(ctx,c,endChr){let startPtr=ctx.p++,unsafeSeparator;if(!isDigit(c)||!isDigit(ctx.s.charCodeAt(ctx.p++))||
!isDigit(ctx.s.charCodeAt(ctx.p++))||!isDigit(ctx.s.charCodeAt(ctx.p++)))return parseNumber(ctx,ctx.p=startPtr,c,0,endChr);
if(ctx.p+=5,isDigit(ctx.s.charCodeAt(ctx.p++))||TomlError.x("invalid date-time: date part is malformed",ctx,startPtr),ctx.
p>=ctx.s.length||((c=ctx.s.charCodeAt(ctx.p))!==32||(unsafeSeparator=!0,!isDigit(ctx.s.charCodeAt(ctx.p+1))))&&c!==84&&c!==
116){let t2=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t2,3,!1,startPtr)}if(ctx.s.charCodeAt(ctx.p+=3)!==58&&TomlError.
x("invalid date-time: time part is malformed",ctx,startPtr),ctx.s.charCodeAt(ctx.p+=3)===58&&(ctx.p+=3),ctx.s.charCodeAt(
ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););if(c=ctx.s.charCodeAt(ctx.p)){if(c===90||c===122){let t2=ctx.s.slice(
startPtr,++ctx.p);return readDate(ctx,t2,1,unsafeSeparator,startPtr,"[+00:00]")}if(c===43||c===45){let t2=ctx.s.slice(startPtr,
ctx.p+=6);return readDate(ctx,t2,1,unsafeSeparator,startPtr,!ctx.ld&&"["+ctx.s.slice(ctx.p-6,ctx.p)+"]")}}let t=ctx.s.slice(
startPtr,ctx.p);return readDate(ctx,t,2,unsafeSeparator,startPtr)}function parseTime(ctx,c,endChr){let start=ctx.p;if(!isDigit(
c)||!isDigit(ctx.s.charCodeAt(++ctx.p)))return parseNumber(ctx,--ctx.p,c,0,endChr);if(ctx.s.charCodeAt(ctx.p+=4)===58&&(ctx.
p+=3),ctx.s.charCodeAt(ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););let t=ctx.s.slice(start,ctx.p);return readDate(
ctx,t,4,!1,start)}function readDate(ctx,str,type,unsafeDelim,errPtr,temporalSuffix){if(ctx.ld){let date2=new TomlDate(str,
type,unsafeDelim);return date2.isValid()||TomlError.x("invalid date",ctx,errPtr),date2}try{switch(temporalSuffix&&(str+=
temporalSuffix),type){case 1:return Temporal.ZonedDateTime.from(str);case 2:return Temporal.PlainDateTime.from(str);case 3:
return Temporal.PlainDate.from(str);case 4:return Temporal.PlainTime.from(str)}}catch(e){TomlError.x(e instanceof Error?
e.message:""+e,ctx,errPtr)}}init_define_globalThis_DIRIGO_TOOL_VARIABLES();function skipComment(ctx){for(;ctx.p<ctx.s.length;ctx.p++){let c=ctx.s.charCodeAt(ctx.p);if(c===10)break;if(c===13&&ctx.
s.charCodeAt(ctx.p+1)===10){ctx.p++;break}(c<32&&c!==9||c===127)&&TomlError.x("control characters are not allowed in com\
ments",ctx)}}function skipVoid(ctx,banNewLines,banComments){let c;for(;ctx.p<ctx.s.length;){for(;ctx.p<ctx.s.length&&((c=
ctx.s.charCodeAt(ctx.p))===32||c===9||!banNewLines&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10));)ctx.p++;if(banComments||
c!==35)break;skipComment(ctx)}}function parseKey(ctx,end=61){let startPtr,state=0,parsed=[],sliceStart,c=ctx.s.charCodeAt(startPtr=ctx.p);do{if(c===end)
return state||TomlError.x("unexpected end of key",ctx),state===1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),ctx.p++,parsed;
c===46?(state||TomlError.x("illegal empty bare key",ctx),state===1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),state=0):
!state&&(c===34||c===39)?(c===ctx.s.charCodeAt(ctx.p+1)&&c===ctx.s.charCodeAt(ctx.p+2)&&TomlError.x("illegal quoted key:\
 multiline strings are not allowed",ctx),parsed.push(parseString(ctx)),state=2,ctx.p--):c===32||c===9?state===1&&(parsed.
push(ctx.s.slice(sliceStart,ctx.p)),state=2):state===2||c<48&&c!==45||c>57&&c<65||c>90&&c<97&&c!==95||c>122?TomlError.x(
"illegal character in key",ctx):state||(state=1,sliceStart=ctx.p)}while(c=ctx.s.charCodeAt(++ctx.p));TomlError.x("incomp\
lete key-value: cannot find end of key",ctx,startPtr)}function parseInlineTable(ctx){let startPtr=ctx.p++,res=Object.create(
null),seen=new Set,c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===125)return ctx.p++,res;let k,
t=res,hasOwn=!1,errPtr=ctx.p,key=parseKey(ctx);for(let i=0;i<key.length;i++){i&&(t=hasOwn?t[k]:t[k]=Object.create(null)),
k=key[i],(hasOwn=Object.hasOwn(t,k))&&(typeof t[k]!="object"||seen.has(t[k]))&&TomlError.x("trying to redefine an alread\
y defined value",ctx,errPtr);let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor")){t=ctx.uk!==1&&TomlError.
x("document contains an unsafe property",ctx,errPtr);break}!hasOwn&&unsafe&&Object.defineProperty(t,k,{enumerable:!0,configurable:!0,
writable:!0})}hasOwn&&TomlError.x("trying to redefine an already defined value",ctx,errPtr),skipVoid(ctx,!0,!0);let value=extractValue(
ctx,125);if(t&&typeof(t[k]=value)=="object"&&seen.add(value),skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p++))===125)return res;
c!==44&&TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished table",ctx,startPtr)}function parseArray(ctx){
let startPtr=ctx.p++,res=[],c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===93)return ctx.p++,
res;if(res.push(extractValue(ctx,93)),skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p++))===93)return res;c!==44&&TomlError.x("e\
xpected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished array",ctx,startPtr)}function peekTable(ctx,key,table2,meta2,type){let t=table2,m=meta2,k,hasOwn=!1,state;for(let i=0;i<key.length;i++){if(i){
if(t=hasOwn?t[k]:t[k]=Object.create(null),m=(state=m[k]).c,type===0&&(state.t===1||state.t===2))return null;if(state.t===
2){let l=t.length-1;t=t[l],m=m[l].c}}if(k=key[i],(hasOwn=Object.hasOwn(t,k))&&m[k]?.t===0&&m[k]?.d)return null;if(!hasOwn){
let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor"))return!1;unsafe&&(Object.defineProperty(t,k,{enumerable:!0,
configurable:!0,writable:!0}),Object.defineProperty(m,k,{enumerable:!0,configurable:!0,writable:!0})),m[k]={t:i<key.length-
1&&type===2?3:type,d:!1,i:0,c:Object.create(null)}}}if(state=m[k],state.t!==type&&!(type===1&&state.t===3)||(type===2&&(state.
d||(state.d=!0,t[k]=[]),t[k].push(t=Object.create(null)),state.c[state.i++]=state={t:1,d:!1,i:0,c:Object.create(null)}),
state.d))return null;if(state.d=!0,type===1)t=hasOwn?t[k]:t[k]=Object.create(null);else if(type===0&&hasOwn)return null;
return[k,t,state.c]}function validateTablePeek(ctx,peek,ptr){(peek===null||ctx.uk===2)&&TomlError.x(peek===null?"trying \
to redefine an already defined table or value":"document contains an unsafe property",ctx,ptr)}function parse2(toml,options={}){
let ctx={s:toml,p:0,d:options.maxDepth??1e3,bi:options.integersAsBigInt??!1,ld:options.useLegacyDate??!0,uk:options.unsafeKeyBehaviour===
"throw"?2:options.unsafeKeyBehaviour==="drop"?1:0},res=Object.create(null),meta2=Object.create(null),tmp,skipping=!1,tbl=res,
m=meta2;for(toml.charCodeAt(0)===65279&&ctx.p++,skipVoid(ctx);ctx.p<toml.length;){if(toml.charCodeAt(ctx.p)===91){let isTableArray=toml.
charCodeAt(++ctx.p)===91;tmp=ctx.p+=+isTableArray,skipping=!1;let k=parseKey(ctx,93);isTableArray&&(toml.charCodeAt(ctx.
p)!==93&&TomlError.x("expected end of table array declaration",ctx),ctx.p++);let p=peekTable(ctx,k,res,meta2,isTableArray?
2:1);p?(m=p[2],tbl=p[1]):(validateTablePeek(ctx,p,tmp),skipping=!0)}else{tmp=ctx.p;let k=parseKey(ctx),p=peekTable(ctx,k,
tbl,m,0);!p&&!skipping&&validateTablePeek(ctx,p,tmp),skipVoid(ctx,!0,!0);let v=extractValue(ctx,void 0);p&&!skipping&&(p[1][p[0]]=
v)}skipVoid(ctx,!0),ctx.p<toml.length&&(tmp=toml.charCodeAt(ctx.p))!==10&&(tmp!==13||toml.charCodeAt(ctx.p+1)!==10)&&TomlError.
x("each key-value declaration must be followed by an end-of-line",ctx),skipVoid(ctx)}return res}init_define_globalThis_DIRIGO_TOOL_VARIABLES();var HAS_WELLFORMED=!!"".isWellFormed;init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync14,readdirSync as readdirSync7}from"node:fs";
import{basename as basename5,dirname as dirname7,join as join19}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var COMPLETED2={state:"completed"},INTERRUPTED2={state:"interrupted"},FAILED={state:"failed"},cancelled=why=>/^(max_turns|no_progress)/.
test(why??"")?FAILED:INTERRUPTED2,time3=pipe(string2().check(_regex(/^\d{4}-/)),transform(text3=>steady(Date.parse(text3)))),
text2=optional(nullable(string2()));var turnRow=object({ts:time3,type:string2(),outcome:text2,cancellation_category:text2,cancellation_context:optional(_catch(
object({reason:text2}),{})),tool_name:text2,decision:text2}),UNWANTED_TURN_ROW=/"type":"(phase_changed|tool_started|first_token)"/,
DIALOGS=new Map([["ask_user_question","question"],["exit_plan_mode","plan"]]);function changeOfTurnRow(row){let dialog=DIALOGS.
get(row.tool_name);switch(row.type){case"mcp_config_resolved":return{type:"loading"};case"turn_started":case"loop_starte\
d":return{type:"working",by:"files"};case"permission_requested":return{type:"requested"};case"permission_resolved":return row.
decision==="allow"?{type:"resolved",refused:!1,opens:dialog}:{type:"resolved",refused:row.decision!=="followup"};case"to\
ol_completed":return dialog&&{type:"answered",dialog};case"turn_ended":{let outcomes={completed:COMPLETED2,error:FAILED,
cancelled:cancelled(row.cancellation_category??row.cancellation_context?.reason)};return{type:"ended",outcome:new Map(Object.
entries(outcomes)).get(row.outcome??"")}}}}function readTurnLine(line,session){if(UNWANTED_TURN_ROW.test(line))return;let row=parseJson(
turnRow,line);if(!row)return{type:"lost",session,at:steady()};let change=changeOfTurnRow(row);return change&&{...change,
session,at:row.ts}}var updateRow=object({params:object({update:object({sessionUpdate:string2(),child_session_id:text2,stop_reason:text2}),_meta:object(
{agentTimestampMs:number2(),cancellationCategory:text2})})});var logRow=object({ts:time3,sid:string2(),msg:string2(),ctx:object({rewind_disposition:text2,error_type:text2,status_code:optional(
nullable(number2())),kind:text2,prompt_len:optional(number2())})});var TURNS_FILE="events.jsonl";function groupsOf(home7){let root=join19(home7,"sessions");return(existsSync14(root)?readdirSync7(root,{withFileTypes:!0}):
[]).filter(entry=>entry.isDirectory()).map(({name:name9})=>join19(root,name9))}init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync15}from"node:fs";import{join as join20}from"node:path";var FOLDER2="marketplace/grok",START_HOOKS=join20(FOLDER2,"start-hooks"),[HOOKS_FILE,HOOK_SCRIPT]=["dirigo.json","dirigo\
.sh"],Plugins4=array(object({name:string2(),version:nullish2(string2()),path:string2(),source:nullish2(string2())})),Inspection=object(
{mcpServers:array(object({source:object({plugin_name:optional(string2())})}))}),Names=optional(array(string2())),Settings2=object(
{plugins:optional(object({enabled:Names,disabled:Names}))}),home5=()=>homeOf("GROK_HOME",".grok"),settingsPath2=()=>join20(
home5(),"config.toml"),settings3=()=>settingsFile(settingsPath2(),parse2),copies=async()=>(await askJson(["grok","plugin",
"list","--json"],Plugins4)).filter(({name:name9})=>name9==="dirigo"),isEnabled=async()=>(await askJson(["grok","inspect",
"--json"],Inspection)).mcpServers.some(({source})=>source.plugin_name==="dirigo");function requireEnabledIfReadOnly(){if(!isReadOnly(
settingsPath2()))return;let{enabled=[],disabled=[]}=parse(Settings2,parse2(readText(settingsPath2()))).plugins??{};if(enabled.
includes("dirigo")&&!disabled.includes("dirigo"))return;let others=disabled.filter(name9=>name9!=="dirigo");throw addByHand(
settingsPath2(),["[plugins]",`enabled = ${JSON.stringify([...new Set([...enabled,"dirigo"])])}`,...others.length<disabled.
length?[`disabled = ${JSON.stringify(others)}`]:[]])}var uninstallAll=async()=>(await copies()).map(()=>command("grok","\
plugin","uninstall","dirigo")),hooksFolder=()=>join20(home5(),"hooks"),startHookPaths=()=>[HOOKS_FILE,HOOK_SCRIPT].map(name9=>join20(
hooksFolder(),name9)),hasStartHooks=()=>holds(hooksFolder(),join20(SOURCE,START_HOOKS)),addStartHooks=()=>({text:`copy ${HOOKS_FILE}\
 and ${HOOK_SCRIPT} into ${word(hooksFolder())}`,run(){for(let name9 of[HOOK_SCRIPT,HOOKS_FILE])replace(join20(hooksFolder(),
name9),join20(STORE,START_HOOKS,name9))}});function startHookSteps(){return hasStartHooks()?[]:isReadOnly(hooksFolder())?
[remark(`${word(hooksFolder())} is read-only. Add the files in ${word(join20(STORE,START_HOOKS))} by hand.`)]:[addStartHooks()]}
var installer5=installerOf(cli_exports5,{home:home5,trace:{path:"installed-plugins/registry.json",text:'"dirigo"'},leftovers:[
"logs/mcp/dirigo.stderr.log"],addsFiles:!0,follower:{},async find(){let[found,...others]=await copies();if(found)return{
version:found.version,folder:[join20(found.path,FOLDER2)].find(existsSync15)??found.path,from:found.source,needsSetup:!hasStartHooks(),
enabled:await isEnabled(),error:others.length>0?`it is installed ${others.length+1} times`:void 0}},async install(){return requireEnabledIfReadOnly(),
[...settings3().setAsideSteps(),...await uninstallAll(),commandInStore("grok","plugin","install",`./${FOLDER2}`,"--trust"),
command("grok","plugin","enable","dirigo"),...startHookSteps()]},async uninstall(){let steps=await uninstallAll();return[
...steps.length>0?[...settings3().setAsideSteps(),...steps]:[],...deletionsWithFolder(hooksFolder(),startHookPaths()),...settings3().
putBackSteps(steps.length>0)]}});function diagnoseStartHooks(){return hasStartHooks()?[]:[note("no-start-hooks","The start hooks are missing or outdated,\
 so in auto mode a model's review can show as waiting.",runSetup(cli_exports5))]}function lastPrompted(){let sessions=groupsOf(
home5()).flatMap(pathsIn),newest=newestOf(sessions.map(folder=>join21(folder,"rewind_points.jsonl")));return newest&&join21(
dirname8(newest),TURNS_FILE)}function hasTurn(lines){let types=lines.map(line=>readTurnLine(line,"")?.type);return types.
slice(types.lastIndexOf("lost")+1).some(type=>type==="working"||type==="ended")}var diagnose5=doctorOf(cli_exports5,{settings:[
offList({key:"disabled_mcp_servers",files:()=>[settingsPath2()],parse:parse2},"the plugin's MCP server, through which it\
 works",fix("Run:","grok mcp enable dirigo"))],needsNode:!0,withoutDaemon:fix("Put this under [cli] in Grok's config.tom\
l:","use_leader = false"),sessions:[{newest:lastPrompted,end:"last",isKnown:hasTurn,lost:"every state, until `/reload-pl\
ugins` loads the hooks; then an approval shows only once its tool has ended"}],quirks:[diagnoseStartHooks]});var grok={...cli_exports5,...installer5,diagnose:diagnose5};init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cli_exports6={};__export(cli_exports6,{isChore:()=>isChore6,modeOf:()=>modeOf6,name:()=>name6,program:()=>program6,tested:()=>tested6,
title:()=>title6,traitsOf:()=>traitsOf6});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var VALUED6=`--log-level --port --hostname --mdns-domain --cors -m --model -s --session --prompt --agent --replay-limit
  --command --format -f --file --title --attach -p --password -u --username --dir --variant --server`,SERVICES="serve we\
b acp models auth providers mcp agent debug stats export import github session plugin db",INTERACTIVE=["-i","--interacti\
ve"],CHORES6="-v --completions completion upgrade update uninstall plug api service reload pair";function commandLineOf({
valued="",services=""}={}){let read2=args=>readArguments(args,`${VALUED6} ${valued}`.trim());return{modeOf(args){let{words,
options}=read2(args),[subcommand=""]=words;return subcommand&&`${SERVICES} ${services}`.split(" ").includes(subcommand)?
"server":subcommand==="run"&&!INTERACTIVE.some(flag2=>options.has(flag2))?"headless":"interactive"},isChore:args=>hasOneOf(
read2(args),CHORES6)}}var name6="opencode",title6="OpenCode",program6="opencode",tested6={main:"1.19.5",others:["1.15.13","2.2.5"]},{modeOf:modeOf6,
isChore:isChore6}=commandLineOf(),traitsOf6=(_,{version:version2}={})=>({native:isAtLeast(version2,"2")?["root-record"]:
[]});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync16}from"node:fs";import{homedir as homedir5}from"node:os";
import{join as join22}from"node:path";var[SERVER2,TUI]=["dirigo.js","dirigo"];function layoutOf({name:name9,program:program9,homeFolders,ownPackage,firstV2,pluginPackage}){
let home7=()=>join22(configHome(),name9),copiesIn=folder=>[SERVER2,TUI].map(part=>join22(home7(),folder,part)).filter(isThere),
copies2=()=>["plugins","plugin"].flatMap(copiesIn),configFiles=stem=>["json","jsonc"].map(extension=>join22(home7(),`${stem}\
.${extension}`)),tuiSettings=()=>configFiles("tui").map(file=>settingsFile(file,parseJsonc)),isV1=async()=>!firstV2||isOlder(
await versionOf(program9),firstV2),hasOwnPackage=folder=>existsSync16(join22(folder,"node_modules"))&&readText(join22(folder,
"package-lock.json")).includes(`"${ownPackage}"`);function loadsWithoutWaiting(){if(process.env.npm_config_offline==="tr\
ue")return!0;let others=[...homeFolders.map(folder=>join22(homedir5(),folder)),process.env[`${name9.toUpperCase()}_CONFI\
G_DIR`]??""];return[home7(),...others.filter(existsSync16)].every(folder=>isReadOnly(folder)||hasOwnPackage(folder))}return{
home:home7,plugins:()=>join22(home7(),"plugins"),copiesIn,copies:copies2,configFiles,tuiSettings,packageEntries:()=>pluginPackage?
mentions([name9,"tui"].flatMap(configFiles),pluginPackage):[],hasServerPart:()=>copies2().some(path=>path.endsWith(`/${SERVER2}`)),
canHaveServerPart:async()=>!await isV1()||loadsWithoutWaiting(),lacksTuiEntry:async()=>await isV1()&&!tuiSettings().some(
file=>file.hasEntry())}}async function diagnose6(variant){let{name:name9,title:title9,program:program9,installsOnlyForPlugins}=variant,{canHaveServerPart,
copies:copies2,hasServerPart,lacksTuiEntry,packageEntries}=layoutOf(variant),findings=[],pure=`${name9.toUpperCase()}_PU\
RE`;if(/^(1|true)$/i.test(process.env[pure]??"")&&findings.push(hooksOff(`${pure} turns all plugins off.`,fix("Run:",`un\
set ${pure}`))),copies2().length===0)return findings;let places=packageEntries();if(places.length>0&&findings.push(fault(
"broken","The plugin is also loaded as a package.",fix("Take it out of:",...places))),await lacksTuiEntry()){let text3=`\
tui.json does not list the plugin, so \`/new\` keeps the mark and \`${program9} attach\` has none.`;findings.push(note("\
no-tui-plugin",text3,runSetup(variant)))}if(hasServerPart()){if(!await canHaveServerPart()){let text3=`The server part h\
as ${title9} wait for npm as it starts, for over a minute if the registry is out of reach.`;findings.push(fault("slow-st\
art",text3,runSetup(variant)))}}else{let text3=`\`${program9} run\` gets no mark, because the server part would have ${title9}\
 wait for npm as it starts.`,how=installsOnlyForPlugins?"With the npm registry in reach, run:":`Start ${title9} once wit\
h the npm registry in reach, then run:`;findings.push(note("no-server-plugin",text3,runSetup(variant,how)))}return findings}init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync17,lstatSync as lstatSync4,readFileSync as readFileSync5}from"node:fs";
import{basename as basename6,join as join23}from"node:path";var NPM_GIVES_UP=["npm_config_fetch_retries=0","npm_config_fetch_timeout=10000"];function installerFor(variant){let{name:name9,
title:title9,program:program9,installsOnlyForPlugins}=variant,layout=layoutOf(variant),{plugins,copies:copies2,copiesIn,
tuiSettings,hasServerPart,canHaveServerPart,lacksTuiEntry}=layout,strays=()=>copiesIn("plugin"),original=part=>join23(pluginFolder(
SOURCE,name9),part),areCurrent=paths=>paths.some(path=>basename6(path)===TUI)&&paths.every(path=>isSame(path,original(basename6(
path)))),listTui=()=>command("env",...NPM_GIVES_UP,program9,"plugin",join23(plugins(),TUI),"-g");function tuiEntrySteps(){
let file=layout.configFiles("tui").find(existsSync17)??join23(layout.home(),"tui.json");if(isReadOnly(file))throw addByHand(
file,[`"plugin": ${JSON.stringify([join23(plugins(),TUI)])}`]);if(existsSync17(file)&&readFileSync5(file,"utf8").startsWith(
"\uFEFF"))throw new Error(`${word(file)} starts with a byte order mark (BOM), which \`${program9} plugin\` rejects. Save \
it without one, then run setup again.`);return[...tuiSettings().flatMap(settings5=>settings5.setAsideSteps()),listTui()]}
function copyParts(){for(let part of[TUI,SERVER2])replace(join23(plugins(),part),join23(pluginFolder(STORE,name9),part))}
async function dropSlowServerPart(){if(await canHaveServerPart())return;erase(join23(plugins(),SERVER2));let until=installsOnlyForPlugins?
"you run setup with the npm registry in reach":`${title9} has installed its own npm package, and you run setup again`;return`\
\`${program9} run\` gets no mark until ${until}.`}async function install4(){let listing=await lacksTuiEntry()?tuiEntrySteps():
[],wouldWait=!await canHaveServerPart();if(isReadOnly(plugins())){if(areCurrent(copiesIn("plugins")))return listing;throw addByHand(
plugins(),(wouldWait?[TUI]:[TUI,SERVER2]).map(original).map(word))}let drop={text:`delete ${SERVER2} there if ${title9} \
would wait for npm at each start`,run:dropSlowServerPart};return[{text:`copy the plugin into ${word(plugins())}`,run:copyParts},
...listing.length===0&&wouldWait&&installsOnlyForPlugins?[listTui()]:listing,...wouldWait?[drop]:[]]}return{removesByCommand:!1,
trace:()=>copies2()[0],async plugin(){if(copies2().length===0){let managedIn=layout.packageEntries();return managedIn.length>
0?{current:!1,bySetup:!1,enabled:!0,managedIn}:void 0}let isLinked=copies2().some(path=>lstatSync4(path).isSymbolicLink()),
hasRightParts=await canHaveServerPart()?hasServerPart():!hasServerPart()&&!installsOnlyForPlugins;return{version:/"version": "(.*?)"/.
exec(readText(join23(plugins(),"dirigo/package.json")))?.[1],current:areCurrent(copies2()),bySetup:!isLinked&&hasRightParts&&
strays().length===0&&!await lacksTuiEntry(),enabled:!0,error:strays().length>0&&copiesIn("plugins").length>0?"it is inst\
alled 2 times":void 0}},installSteps:async()=>[...deletions(...strays()),...await install4()],async removeSteps(){let found=copies2();
return[...deletionsWithFolder(plugins(),found),...tuiSettings().flatMap(file=>file.putBackSteps(found.length>0))]}}}var cliOf=variant=>({...variant,...installerFor(variant),diagnose:()=>diagnose6(variant)}),opencode=cliOf({...cli_exports6,
homeFolders:[".opencode"],ownPackage:"@opencode-ai/plugin",firstV2:"2",pluginPackage:/@dirigo\/opencode-plugin/});var cli_exports7={};__export(cli_exports7,{isChore:()=>isChore7,modeOf:()=>modeOf7,name:()=>name7,program:()=>program7,tested:()=>tested7,
title:()=>title7,traitsOf:()=>traitsOf7});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();var name7="kilo",title7="Kilo",program7="kilo",tested7={main:"7.7.7",others:[]},{modeOf:modeOf7,isChore:isChore7}=commandLineOf(
{valued:"--worktree",services:"console cloud roll-call profile remote daemon config worktree help"}),traitsOf7=()=>({native:[]});var kilo=cliOf({...cli_exports7,homeFolders:[".kilo",".kilocode"],ownPackage:"@kilocode/plugin",installsOnlyForPlugins:!0});init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cli_exports8={};__export(cli_exports8,{isChore:()=>isChore8,modeOf:()=>modeOf8,name:()=>name8,oldest:()=>oldest,program:()=>program8,
tested:()=>tested8,title:()=>title8,traitsOf:()=>traitsOf8});init_define_globalThis_DIRIGO_TOOL_VARIABLES();var name8="pi",title8="pi",program8="pi",tested8={main:"1.10.0",others:[]},oldest="0.80.4",VALUED7=`--mode --provider --\
model --api-key --system-prompt --append-system-prompt -n --name --session
  --session-id --fork --session-dir --models -t --tools --exclude-tools --thinking --export -e --extension --skill
  --prompt-template --theme --use-theme --tui-mode --agent-dir`,SERVICES2="install remove uninstall update list config a\
uth mcp".split(" "),GROUP=/^-[a-z]{2,}$/,argumentsOf3=args=>readArguments(args.filter(arg=>!GROUP.test(arg)),VALUED7),modeOf8=args=>{
let{options}=argumentsOf3(args),mode=options.get("--mode");return mode==="rpc"||SERVICES2.includes(args[0]??"")?"server":
mode==="json"||options.has("-p")||options.has("--print")?"headless":"interactive"},CHORES7="-v --export --list-models",isChore8=args=>hasOneOf(
argumentsOf3(args),CHORES7),FIRST_WITH_PROGRAM_STATUS4="1.1.0",traitsOf8=(mode,{env:env2,version:version2=tested8.main}={})=>{
let sendsStatus=env2?.PI_PROGRAM_STATUS!=="0"&&isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS4);return{wantsBanner:!0,native:mode===
"interactive"&&sendsStatus?["program-status"]:[]}};init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync18}from"node:fs";import{homedir as homedir6}from"node:os";
import{join as join24,resolve as resolve5}from"node:path";var FOLDER3="marketplace/pi",expand=path=>path.replace(/^~(?=\/|$)/,()=>homedir6()),home6=()=>expand(process.env.PI_CODING_AGENT_DIR||
"~/.pi/agent"),settings4=()=>join24(home6(),"settings.json"),Package=object({source:string2(),extensions:optional(array(
string2()))}),Settings3=object({packages:optional(array(union([string2(),Package])))}),Manifest2=object({name:literal("d\
irigo"),version:string2()}),manifestIn=folder=>parseJson(Manifest2,readText(join24(folder,"package.json")));function entries(){
let read2=parseJson(Settings3,readText(settings4())||"{}");if(!read2)throw new Error(`${word(settings4())} is not valid \
JSON, or its "packages" are not a list`);return(read2.packages??[]).map(entry=>typeof entry=="string"?{source:entry,extensions:void 0}:
entry).map(({source,extensions})=>({folder:resolve5(home6(),expand(source)),enabled:extensions?.length!==0&&!extensions?.
some(filter=>/^[-!].*(dirigo\.js|\*)$/.test(filter))})).filter(({folder})=>folder.endsWith(`/${FOLDER3}`)&&(!existsSync18(
folder)||manifestIn(folder)))}var uninstall2=()=>entries().map(({folder})=>isReadOnly(settings4())?remark(`${word(settings4())}\
 is read-only. Take ${word(folder)} out of its "packages" by hand.`):command("pi","remove",folder));function install3(){
let stored=join24(STORE,FOLDER3);if(!isReadOnly(settings4()))return[...uninstall2(),command("pi","install",stored)];if(entries().
some(({folder,enabled})=>folder===stored&&enabled))return[];throw addByHand(settings4(),[`"packages": ${JSON.stringify([
stored])}`])}var installer6=installerOf(cli_exports8,{home:home6,trace:{path:"settings.json",text:`/${FOLDER3}"`},install:install3,
uninstall:uninstall2,find(){let[entry,...others]=entries();if(!entry)return;let{folder}=entry,error2=existsSync18(folder)?
void 0:`${word(folder)} is gone`;return{...entry,version:manifestIn(folder)?.version,from:folder,needsSetup:others.length>
0,error:error2}}});async function diagnose7(){let folders=entries().map(({folder})=>folder);if(folders.length<2)return[];let text3=`The plu\
gin is installed ${folders.length} times. Only the first copy reports.`;return[note("installed-twice",text3,fix("Take th\
e others out with `pi remove`:",...folders.slice(1)))]}var pi={...cli_exports8,...installer6,diagnose:diagnose7};var CLIS=[claude,codex,opencode,grok,pi,copilot,gemini,kilo];init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{spawnSync as spawnSync2}from"node:child_process";import{dirname as dirname9,
join as join26}from"node:path";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{existsSync as existsSync19}from"node:fs";import{homedir as homedir7}from"node:os";
import{basename as basename7,join as join25}from"node:path";var inHome=name9=>join25(homedir7(),name9);var tabBarFiles=()=>({kitty:join25(process.env.KITTY_CONFIG_DIRECTORY||join25(configHome(),"kitty"),"tab_bar.py"),wezterm:process.
env.WEZTERM_CONFIG_FILE||([join25(configHome(),"wezterm/wezterm.lua")].find(existsSync19)??inHome(".wezterm.lua"))});var lacks=(file,pattern)=>mentions([file],pattern).length===0;function kittyHasUserVars(){return spawnSync2("kitty",["+r\
unpy","from kitty.window import Watchers; Watchers().on_set_user_var"],{cwd:"/",stdio:"ignore",timeout:1e3}).status===0}
function kittyFix(){let script=tabBarFiles().kitty,settings5=join26(dirname9(script),"kitty.conf"),copy=`cp -i ${word(join26(
STORE,"integrations/kitty/tab_bar.py"))} ${word(script)}`,lines=[...lacks(script,/dirigo/)?[`mkdir -p ${word(dirname9(script))}`,
copy]:[],...lacks(settings5,/tab_bar_style\s+custom/)?[`printf '\\ntab_bar_style custom\\nwatcher tab_bar.py\\n' >> ${word(
settings5)}`]:[]];return lines.length>0?fix("Run this, then start kitty again:",...lines):void 0}function weztermFix(){let settings5=tabBarFiles().
wezterm,line=`dofile(${JSON.stringify(join26(STORE,"integrations/wezterm/dirigo.lua"))}).setup()`;return lacks(settings5,
/dirigo/)?fix(`Add this line at the top of ${word(settings5)}:`,line):void 0}function drawsUserVars(){let env2=ownEnv();return isIterm(env2)?showsItermStatus(env2):env2.TERM==="xterm-kitty"?!kittyFix()&&
kittyHasUserVars():!weztermFix()}init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{spawnSync as spawnSync3}from"node:child_process";var FIRST_WITH_STATUS2="0.46";function isInZellijWithStatus(){if(!ownEnv().ZELLIJ)return!1;let{stdout}=spawnSync3("zelli\
j",["--version"],{encoding:"utf8",timeout:1e3});return isAtLeast(/^zellij (\S+)/.exec(stdout??"")?.[1],FIRST_WITH_STATUS2)}var hasTitles=()=>process.env.TERM!=="linux"&&process.env.TERM!=="dumb";function needsTitle(){let env2=ownEnv(),outputs=chooseOutputs(
{source:"dirigo",env:env2},()=>{});return outputs.length===0||env2.TMUX||!hasTitles()||outputs.includes("program-status")&&
isInZellijWithStatus()?!1:!outputs.includes("packet")&&!(outputs.includes("user-var")&&drawsUserVars())}init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{basename as basename8}from"node:path";var SHELLS="sh bash zsh fish dash ksh mksh csh tcsh nu xonsh elvish pwsh".split(" ");var CONTAINER_CLIENTS="docker podman nerdctl kubectl oc".split(" "),MULTIPLEXERS=["tmux","screen","zellij"],TERMINALS=[...MULTIPLEXERS,
"mosh","et","telnet"],nameOf3=([program9=""])=>basename8(program9).replace(/^-/,"");var cliOf2=(argv,clis)=>clis.find(({program:program9})=>program9===nameOf3(argv));function opensSession(argv){let[cli,args]=[cliOf2(argv,CLIS),argv.slice(1)],{options}=readArguments(args,"");return["-h",
"--help","--version"].some(option=>options.has(option))?!1:!cli||cli.modeOf(args)==="interactive"&&!cli.isChore(args)}var wouldHideAgent=()=>!!process.
env.HERDR_ENV;init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{spawnSync as spawnSync4}from"node:child_process";import{existsSync as existsSync20}from"node:fs";var SHELL=process.env.DIRIGO_TEST_SHELL??(existsSync20("/bin/dash")?"/bin/dash":"/bin/sh");var isMangled=words=>[...words,...pairsOf(process.env)].join().includes("\uFFFD"),pairsOf=env2=>Object.entries(env2).map(
([name9,value])=>`${name9}=${value}`);function carry(pairs){let names=pairs.map((_,at)=>`DIRIGO_${at}`),variables=Object.fromEntries(names.map((name9,at)=>[name9,
pairs[at]]));return{names,variables,split:["-i","--",...names.map(name9=>`\${${name9}}`)].join(" ")}}function canCarry(){
let pairs=[`a.b=it's "one" \\ word, of some length`,"c="],{variables,split:split2}=carry(pairs),{stdout}=spawnSync4("/us\
r/bin/env",["-S",split2,"/usr/bin/env"],{env:variables,encoding:"utf8"});return stdout===`${pairs.join(`
`)}
`}var canLaunch=([program9=""])=>!program9.includes("=")&&canCarry(),isExact=command3=>canLaunch(command3)&&(!isMangled(command3)||
processes.rawStrings()!==void 0);init_define_globalThis_DIRIGO_TOOL_VARIABLES();import{createRequire as createRequire2}from"node:module";var MAX_LAST_OUTPUT_BYTES=1024*1024,loadAddon=()=>createRequire2(ptyOwner()??SCRIPT)(`${PTY}/requireBinary.js`).requireBinary(
"pty.node");function hasPty(){try{return!!loadAddon().open(1,1)}catch{return!1}}isNewEnough(process.versions.node)||process.exit(1);
var command2=process.argv.slice(2);opensSession(command2)&&needsTitle()&&!wouldHideAgent()&&isExact(command2)&&hasPty()&&
console.log(process.execPath);
/*! Bundled license information:

smol-toml/dist/error.js:
smol-toml/dist/primitive.js:
smol-toml/dist/date.js:
smol-toml/dist/extract.js:
smol-toml/dist/util.js:
smol-toml/dist/struct.js:
smol-toml/dist/parse.js:
smol-toml/dist/stringify.js:
smol-toml/dist/index.js:
  (*!
   * Copyright (c) Squirrel Chat et al., All rights reserved.
   * SPDX-License-Identifier: BSD-3-Clause
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice, this
   *    list of conditions and the following disclaimer.
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   *    this list of conditions and the following disclaimer in the
   *    documentation and/or other materials provided with the distribution.
   * 3. Neither the name of the copyright holder nor the names of its contributors
   *    may be used to endorse or promote products derived from this software without
   *    specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
   * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
   * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
   * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
   * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
   * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
   * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
   * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
   * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
   * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
   *)
*/
