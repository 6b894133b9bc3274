var __defProp=Object.defineProperty;var __export=(target,all2)=>{for(var name9 in all2)__defProp(target,name9,{get:all2[name9],enumerable:!0})};var UNKNOWN_MARK={state:"interrupted",message:"unknown"};var isOutcome=activity=>activity!==void 0&&activity.state!=="running"&&activity.state!=="waiting";function failureOfStatus(httpStatus){
return httpStatus===401||httpStatus===403?"auth":httpStatus===429?"rate_limit":"error"}var describe=activity=>activity?[
activity.state,activity.reason,activity.message].filter(Boolean).join(" "):"cleared";async function guard(log,act){try{await act()}catch(error2){log(`error: ${error2}`)}}function logLine(now,who,text4){let plain2=text4.replace(new RegExp("\\p{Cc}","gu"),char=>`\\u${char.charCodeAt(0).toString(
16).padStart(4,"0")}`);return`${new Date(now).toISOString()} ${who} ${plain2}
`}var paneOf=env2=>env2.TMUX?/^%\d{1,9}$/.exec(env2.TMUX_PANE??"")?.[0]:void 0;function announcementOf(env2){let[version2="",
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
match(/[^,\s]+/g)??[],isOverridden=env2=>namesIn(env2).length>0,unknownOutputs=env2=>namesIn(env2).filter(name9=>name9!==
"off"&&!OUTPUT_NAMES.some(known=>known===name9)).map(name9=>({problem:`DIRIGO_OUTPUTS: unknown output "${name9}"`,advice:`\
Use ${OUTPUT_NAMES.join(", ")} or off`}));function named(env2,log){for(let{problem,advice:advice2}of unknownOutputs(env2))
log(`${problem}. ${advice2}`);let names=namesIn(env2);return names.includes("off")?[]:OUTPUT_NAMES.filter(name9=>names.includes(
name9))}function defaults({env:env2,native=[]}){let direct=!env2.TMUX&&!env2.ZELLIJ&&!env2.STY,inTmux=paneOf(env2)!==void 0,
isLost=!announcementOf(env2).asked&&mayBeFarFromTmux(env2),sendsOwnStatus=native.includes("program-status")&&!isLost,wanted={
packet:direct&&announcementOf(env2).asked,tmux:inTmux,"program-status":inTmux||!env2.TMUX&&!env2.STY&&!sendsOwnStatus&&!printsUnknownSequences(
env2),"user-var":direct&&keepsUserVars(env2),progress:direct&&drawsProgress(env2)&&(isVsCode(env2)||!native.includes("pr\
ogress")),status:!0};return OUTPUT_NAMES.filter(name9=>wanted[name9])}function chooseOutputs(agent,log){let names=isOverridden(
agent.env)?named(agent.env,log):defaults(agent);return log(names.length>0?`outputs ${names.join(",")}`:"no output: DIRIG\
O_OUTPUTS chooses none"),names}var util_exports={};__export(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,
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
try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name9,initializer2,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,
initialized=protoMembers&&new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name9))return}else{_zodDesc.
value=new Internals(def);try{Object.defineProperty(inst,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.
add(name9),initializer2(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,
up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own2;initialized.has(target)||(initialized.
add(target),members(target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(
proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.Parent??Object;class Definition extends Parent{}
Object.defineProperty(Definition,"name",{value:name9});function _(def){let inst=params?.Parent?newError(Definition):this;
init(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)fn();inst._zod.deferred=void 0}let pp=globalThis.
__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(
_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name9)}),Object.
defineProperty(_,"name",{value:name9}),_}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsyn\
c() instead.")}},$ZodEncodeError=class extends Error{constructor(name9){super(`Encountered unidirectional transform duri\
ng encode: ${name9}`),this.name="ZodEncodeError"}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.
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
function failure(Err,issues,ctx){let error2;return{success:!1,get error(){return error2||(error2=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error2},set error(e){error2=e,issues=void 0,ctx=void 0}}}var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);return result instanceof Promise&&
(result=await result),result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync(
$ZodRealError);var anyString=/^[\s\S]{0,}$/;var number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{var _a2;inst._zod??(inst._zod={}),inst._zod.def=def,(_a2=inst._zod).
onattach??(_a2.onattach=[])});var _whenHasLength=payload=>{let val=payload.value;return!nullish(val)&&val.length!==void 0},numericOriginMap={number:"n\
umber",bigint:"bigint",object:"date"},$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,
def);let origin2=numericOriginMap[typeof def.value];inst._zod.check=payload=>{(def.inclusive?payload.value<=def.value:payload.
value<def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin2,code:"too_big",maximum:typeof def.
value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),
$ZodCheckGreaterThan=$constructor("$ZodCheckGreaterThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin2=numericOriginMap[typeof def.
value];inst._zod.check=payload=>{(def.inclusive?payload.value>=def.value:payload.value>def.value)||payload.issues.push({
origin:numericOriginMap[typeof payload.value]??origin2,code:"too_small",minimum:typeof def.value=="object"?def.value.getTime():
def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}});var $ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(inst,def)=>{$ZodCheck.init(inst,def),def.format=def.format||
"float64";let isInt=def.format?.includes("int"),origin2=isInt?"int":"number",[minimum,maximum]=NUMBER_FORMAT_RANGES[def.
format];inst._zod.check=payload=>{let input=payload.value;if(isInt){if(!Number.isInteger(input)){payload.issues.push({expected:origin2,
format:def.format,code:"invalid_type",continue:!1,input,inst});return}if(!Number.isSafeInteger(input)){input>0?payload.issues.
push({input,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin:origin2,
inclusive:!0,continue:!def.abort}):payload.issues.push({input,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Int\
egers must be within the safe integer range.",inst,origin:origin2,inclusive:!0,continue:!def.abort});return}}input<minimum&&
payload.issues.push({origin:"number",input,code:"too_small",minimum,inclusive:!0,inst,continue:!def.abort}),input>maximum&&
payload.issues.push({origin:"number",input,code:"too_big",maximum,inclusive:!0,inst,continue:!def.abort})}});var $ZodCheckMaxLength=$constructor("$ZodCheckMaxLength",(inst,def)=>{var _a2;$ZodCheck.init(inst,def),(_a2=inst._zod.def).
when??(_a2.when=_whenHasLength),inst._zod.check=payload=>{let input=payload.value,units=input.length;if((typeof input=="\
string"&&units>def.maximum?codePointLength(input):units)<=def.maximum)return;let origin2=getLengthableOrigin(input);payload.
issues.push({origin:origin2,code:"too_big",maximum:def.maximum,inclusive:!0,input,inst,continue:!def.abort})}}),$ZodCheckMinLength=$constructor(
"$ZodCheckMinLength",(inst,def)=>{var _a2;$ZodCheck.init(inst,def),(_a2=inst._zod.def).when??(_a2.when=_whenHasLength),inst.
_zod.check=payload=>{let input=payload.value,units=input.length;if((typeof input=="string"&&units>=def.minimum&&units<def.
minimum*2?codePointLength(input):units)>=def.minimum)return;let origin2=getLengthableOrigin(input);payload.issues.push({
origin:origin2,code:"too_small",minimum:def.minimum,inclusive:!0,input,inst,continue:!def.abort})}});var $ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a2,_b;$ZodCheck.init(inst,def),def.pattern?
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
value;return typeof input=="boolean"||payload.issues.push({expected:"boolean",code:"invalid_type",input,inst}),payload}});var $ZodUnknown=$constructor("$ZodUnknown",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=payload=>payload});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(
c=>c[0])),parse4=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.
direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){let start=payload.
issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,start,inst),payload}}
return parse4(payload,ctx)}}var arraySize=input=>Array.isArray(input)?input.length:-1;function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(...prefixIssues(index,result.issues)),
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
def.params&&(_iss.params=inst._zod.def.params),payload.issues.push(issue(_iss))}}function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class2,params){return new Class2(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class2,params){return new Class2(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}function _int32(Class2,params){return new Class2({type:"number",check:"number_format",abort:!1,format:"int32",...normalizeParams(
params)})}function _boolean(Class2,params){return new Class2({type:"boolean",...normalizeParams(params)})}function _unknown(Class2){return new Class2({type:"unknown"})}function _lte(value,params){return new $ZodCheckLessThan({check:"less_than",...normalizeParams(params),value,inclusive:!0})}function _gt(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!1})}
function _gte(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!0})}function _positive(params){return _gt(0,params)}function _maxLength(maximum,params){return new $ZodCheckMaxLength({check:"max_length",...normalizeParams(params),maximum})}
function _minLength(minimum,params){return new $ZodCheckMinLength({check:"min_length",...normalizeParams(params),minimum})}function _regex(pattern,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),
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
return new ZodMiniPipe({type:"pipe",in:in_,out})}var ZodMiniCustom=$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)});function refine(fn,_params={}){return _refine(ZodMiniCustom,fn,_params)}var PROTOCOL="dirigo.activity",VERSION=2,MAX_BODY_BYTES=255,MAX_ID_BYTES=16,STATES=["running","waiting","completed","fai\
led","interrupted"],REASONS=["permission","question","plan","auth","rate_limit","error"],encoder=new TextEncoder,byteLength=text4=>encoder.
encode(text4).length,sourceSchema=string2().check(_regex(/^[a-z0-9._-]{1,32}$/,'must be 1 to 32 of a-z, 0-9, ".", "_" an\
d "-"')),idSchema=optional(string2().check(refine(text4=>byteLength(text4)<=MAX_ID_BYTES,`must be at most ${MAX_ID_BYTES}\
 bytes`))),header={protocol:literal(PROTOCOL),version:literal(VERSION),source:sourceSchema},packetSchema=discriminatedUnion(
"operation",[object({...header,operation:literal("set"),state:_enum(STATES),presentation:_enum(["markOnly","markAndNotif\
y"]),message:optional(string2()),reason:optional(_enum(REASONS)),id:idSchema}),object({...header,operation:literal("clea\
r"),id:idSchema})]);var serialize=value=>JSON.stringify(value).replace(/[;\x7f-\x9f]/g,char=>`\\u${char.charCodeAt(0).toString(16).padStart(
4,"0")}`);function fit(packet){if(packet.operation==="clear"||packet.message===void 0)return packet;let room=MAX_BODY_BYTES-
byteLength(serialize({...packet,message:""}));if(room<0)return{...packet,message:void 0};let message="";for(let char of packet.
message){if(room-=byteLength(serialize(char))-2,room<0)break;message+=char}return{...packet,message}}function encode2(packet){
let body=serialize(fit(packetSchema.parse(packet)));if(byteLength(body)>MAX_BODY_BYTES)throw new RangeError(`The packet \
is over ${MAX_BODY_BYTES} bytes once its id is escaped. Use an id with fewer special characters.`);return`\x1B]777;notify;${PROTOCOL}\
;${body}\x07`}var wrapForTmux=sequence2=>`\x1BPtmux;${sequence2.replaceAll("\x1B","\x1B\x1B")}\x1B\\`;var UNKNOWN_SOURCE="unknown";var isLive=state=>state==="running"||state==="waiting",TAB_ORDER=["waiting","running","failed","completed","interrupted"],
rankOf=state=>TAB_ORDER.indexOf(isLive(state)?state:"failed");function mostUrgent(marks){let best;for(let mark of marks)
(!best||rankOf(mark.state)<=rankOf(best.state))&&(best=mark);return best}function remember(records,key,value){records.delete(
key),records.set(key,value),records.size>64&&records.delete(records.keys().next().value)}function forget(records,matches2){
for(let[key,value]of records)matches2(value,key)&&records.delete(key)}function createScanner(handlers){let decoder=new TextDecoder("utf-8",{ignoreBOM:!0}),encoder2=new TextEncoder,payload=new Uint8Array(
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
completed",error:"failed"},OWN_PREFIX="dirigo/";function sourcesAbove(records,id2){if(id2===""||id2.startsWith(OWN_PREFIX))
return[];let parentId=id2.slice(0,Math.max(0,id2.lastIndexOf("/"))),parent=records.get(parentId);return[...parent?[parent.
source]:[],...sourcesAbove(records,parentId)]}function sourceOf(records,{app,id:id2}){return app?SOURCES.get(app)??app.toLowerCase().
replaceAll("+","-"):sourcesAbove(records,id2).find(source=>source!==UNKNOWN_SOURCE)??records.get(id2)?.source??UNKNOWN_SOURCE}
function stateWhenIdle(id2,source,before){if(!(source==="opencode"&&!id2.startsWith(OWN_PREFIX)))return isLive(before)||
before==="interrupted"?"interrupted":void 0}function applyReport(records,report){let{id:id2,kind}=report;if(report.state===
"clear"){forget(records,(_,key)=>id2===""||key===id2||key.startsWith(`${id2}/`));return}let source=sourceOf(records,report),
last=records.get(id2),before=last?.source===source?last.mark?.state:void 0,state=report.state==="idle"?stateWhenIdle(id2,
source,before):STATES2[report.state],reason=state==="waiting"&&(kind==="permission"||kind==="question")?kind:void 0,mark=state&&
(isLive(state)||!sourcesAbove(records,id2).includes(source))?{source,state,reason,via:"program-status",notify:!1}:void 0;
remember(records,id2,{source,mark})}function marksOf(records){let marks=new Map;for(let{source,mark}of records.values())
mark&&marks.set(source,mostUrgent([marks.get(source)??mark,mark])??mark);return marks.values()}var BUSY={source:UNKNOWN_SOURCE,state:"running",via:"progress",notify:!1},keyOf=({source,id:id2})=>`${source} ${id2??""}`;
function createFacts(){let packets=new Map,statuses=new Map,plugins=new Map,busy=!1;function drop(matches2){forget(packets,
({state})=>matches2(state));for(let record2 of statuses.values())record2.mark&&matches2(record2.mark.state)&&(record2.mark=
void 0)}return{packet({source,id:id2,operation,state,presentation,message,reason}){for(let record2 of statuses.values())
record2.source===source&&(record2.mark=void 0);let key=keyOf({source,id:id2});if(operation==="clear"||!state)return void packets.
delete(key);remember(packets,key,{source,id:id2||void 0,state,reason,message,via:"packet",notify:presentation==="markAnd\
Notify"}),remember(plugins,source,!0)},status(report){let source=sourceOf(statuses,report);report.state==="clear"&&report.
id===""&&plugins.delete(source),report.state!=="clear"&&plugins.has(source)?remember(statuses,report.id,{source}):applyReport(
statuses,report),statuses.get(report.id)?.mark&&packets.delete(keyOf({source}))},progress(isBusy){busy=isBusy},end(){drop(
isLive),forget(statuses,({mark})=>!mark),plugins.clear(),busy=!1},dismiss:()=>drop(state=>!isLive(state)),marks(){let marks=[
...packets.values(),...marksOf(statuses)];return marks.length===0&&plugins.size===0&&busy?[BUSY]:marks}}}var lenient=schema=>_catch(optional(schema),void 0),receivedSchema=object({protocol:literal(PROTOCOL),version:literal(VERSION),
source:sourceSchema,id:idSchema,operation:_enum(["set","clear"]),state:lenient(_enum(STATES)),presentation:lenient(string2()),
message:lenient(string2()),reason:lenient(_enum(REASONS))});function readPacket(title9,body){let json;try{json=JSON.parse(
body)}catch{return body.startsWith("{")&&(title9===PROTOCOL||body.includes(`"protocol":"${PROTOCOL}"`))?"unreadable":"no\
t a packet"}return json?.protocol!==PROTOCOL?"not a packet":receivedSchema.safeParse(json).data??"unreadable"}var PROGRAM_STATUS_REPLY="\x1B]7501;?\x1B\\",STATES3=["idle","working","blocked","done","error","clear"],NAME=/^[\w.+-]{1,32}$/,
VALUE=/^[\w.,+/=-]*$/,MAX_DATA_BYTES=4087,MAX_KEY_BYTES=16,MAX_APP_BYTES=32,MAX_ID_BYTES2=128,MAX_ID_DEPTH=8,MAX_TITLE_BYTES=192,
MAX_MSG_BYTES=2048;function isId(id2){let names=id2.split("/");return id2.length<=MAX_ID_BYTES2&&names.length<=MAX_ID_DEPTH&&
names.every(name9=>NAME.test(name9))}function isText(value,maxBytes){try{let bytes=Uint8Array.from(atob(value),char=>char.
charCodeAt(0));return bytes.length<=maxBytes&&!new RegExp("\\p{Cc}","u").test(new TextDecoder("utf-8",{fatal:!0}).decode(
bytes))}catch{return!1}}var encodedLength=bytes=>4*Math.ceil(bytes/3);function isAllowed(key,value){switch(key){case"id":
return isId(value);case"app":return byteLength(value)<=MAX_APP_BYTES;case"title":return byteLength(value)<=encodedLength(
MAX_TITLE_BYTES);case"msg":return byteLength(value)<=encodedLength(MAX_MSG_BYTES);default:return byteLength(key)<=MAX_KEY_BYTES}}
function readProgramStatus(data){if(byteLength(data)>MAX_DATA_BYTES)return;let pairs=new Map;for(let pair of data.split(
":")){let equals2=pair.indexOf("=");if(equals2<0)continue;let key=pair.slice(0,equals2).trim(),value=pair.slice(equals2+
1).trim();if(!isAllowed(key,value))return;VALUE.test(value)&&pairs.set(key,value)}let state=STATES3.find(name9=>name9===
pairs.get("state"));if(!state||!isText(pairs.get("title")??"",MAX_TITLE_BYTES)||!isText(pairs.get("msg")??"",MAX_MSG_BYTES))
return;let app=NAME.exec(pairs.get("app")??"")?.[0],report={state,id:pairs.get("id")??"",app,kind:pairs.get("kind")},operation=pairs.
get("dirigo");return!operation||!app||report.id?report:{...report,id:`dirigo/${app}`,state:operation==="clear"?"clear":state}}var TRACKED_CODES=[9,133,777,7501];function isSame(before,after){return!before||!after?before===after:before.state!==after.
state||keyOf(before)!==keyOf(after)?!1:before.via!==after.via?!after.notify:before.reason===after.reason&&before.message===
after.message&&before.notify===after.notify}function createTracker(listener=()=>{}){let facts=createFacts(),shown=new Map,
mark;function publish(){let events=[],next=new Map(facts.marks().map(record2=>[keyOf(record2),record2]));for(let[key,{source,
id:id2,via}]of shown)next.has(key)||(shown.delete(key),events.push({type:"change",source,id:id2,state:"cleared",via,notify:!1}));
for(let[key,record2]of next)isSame(shown.get(key),record2)||(shown.delete(key),events.push({type:"change",...record2})),
shown.set(key,record2);let before=mark;mark=mostUrgent(shown.values()),isSame(before,mark)||events.push({type:"mark",mark});
for(let event of events)listener(event)}function notify(data){let[,title9,body=""]=/^notify;([^;]*)(?:;(.*))?$/s.exec(data)??
[];if(title9===void 0)return!1;let packet=readPacket(title9,body);return packet==="not a packet"?listener({type:"notific\
ation",title:title9,body}):packet!=="unreadable"&&facts.packet(packet),packet!=="not a packet"}function status(data){let report=readProgramStatus(
data);report?facts.status(report):data==="?"&&listener({type:"query",reply:PROGRAM_STATUS_REPLY})}function osc(code,data){
let consumed=code===7501;if(code===777)consumed=notify(data);else if(code===7501)status(data);else if(code===133&&/^A(;|$)/.
test(data))facts.end();else if(code===9&&/^4(;|$)/.test(data))facts.progress(/^4;[13](;|$)/.test(data));else if(code===9)
listener({type:"notification",body:data});else return!1;return publish(),consumed}function reset(){facts=createFacts(),publish()}
return{get mark(){return mark},write:createScanner({codes:TRACKED_CODES,osc,reset}).write,osc,reset,end(){facts.end(),publish()},
dismiss(){facts.dismiss(),publish()}}}var PHRASES={running:"Running",waiting:"Waiting for approval",question:"Waiting for an answer",completed:"Completed",failed:"\
Failed",interrupted:"Interrupted"};function packetOf(agent,activity){let header2={protocol:PROTOCOL,version:VERSION,source:agent.
source,id:paneOf(agent.env)};if(!activity)return encode2({...header2,operation:"clear"});let{state,reason}=activity,banner=agent.
wantsBanner&&(state==="completed"||state==="failed");return encode2({...header2,operation:"set",state,presentation:banner?
"markAndNotify":"markOnly",message:activity.message??PHRASES[reason==="question"?reason:state],reason})}var STATES4={running:"working",waiting:"blocked",completed:"done",failed:"error",interrupted:"idle"},MAX_MESSAGE_CHARS=512;
function encodeMessage(message){let plain2=[...message.replace(new RegExp("\\p{Cc}","gu")," ")].slice(0,MAX_MESSAGE_CHARS).
join("");return btoa(String.fromCharCode(...new TextEncoder().encode(plain2)))}function addressOf({source,env:env2,native=[]},activity){
let pane=paneOf(env2)?.slice(1),[state,app]=[activity&&STATES4[activity.state],`app=${source}`];if(!pane&&!native.includes(
"program-status")&&!native.includes("root-record"))return[`state=${state??"idle"}`,app,`dirigo=${state?"set":"clear"}`];
let id2=`id=${["dirigo",source,pane].filter(Boolean).join("/")}`;return state?[`state=${state}`,id2,app]:["state=clear",
id2]}function programStatusOf(agent,activity){let pairs=addressOf(agent,activity);return activity?.state==="waiting"&&activity.
reason&&pairs.push(`kind=${activity.reason==="question"?"question":"permission"}`),activity?.message&&pairs.push(`msg=${encodeMessage(
activity.message)}`),`\x1B]7501;${pairs.join(":")}\x1B\\`}var WRITE_RETRY_MS={first:2,longest:250};var PROGRAM_TIMEOUT_MS=2e3,KEEP_ALIVE_MS=1e4,PACE_MS=1e3,OWN_BANNER_MS=300,LATE_BANNER_MS=5150,REPEAT_MS={running:9950,other:14950},
CLOCK_STEP_MS=100;var batch=commands4=>commands4.flatMap(command4=>[";",...command4]).slice(1),script=commands4=>commands4.map(words=>words.
map(word2=>/^[\w@-]+$/.test(word2)?word2:`'${word2}'`).join(" ")).join(" ; ");function patientTmux({tmux:tmux2,clock:clock2,
log}){let isStopped=!1;async function ask3(args){for(;;){let start=clock2.now(),[result]=await Promise.allSettled([tmux2(
args)]),isLate=clock2.now()-start>PROGRAM_TIMEOUT_MS/2;if(result.status==="fulfilled"&&(result.value||!isLate))return result.
value;if(result.status==="rejected"&&!isLate)throw result.reason;if(isStopped)throw new Error("tmux did not answer in ti\
me");log("tmux does not answer, and is asked again")}}function stop(){isStopped=!0}return{ask:ask3,stop}}var NOTIFIES="#{?@dirigo_fault,,#{?@dirigo_script,#{m/r:^(on|9|777|99)$,#{@dirigo_notify}},}}",PANES="#{W:#{P:#{pane_id}\
 }}",CLIENT=`#{?client_control_mode,,client #{client_pid} #{client_tty} #{client_termname}|${PANES}}`;async function listClients(tmux2,...first){
let server=["display","-p",`notifies ${NOTIFIES}`],printed=await tmux2(batch([...first,["list-clients","-F",CLIENT],server])),
clients=[...printed.matchAll(/^client (\d+) (\/dev\/[\w/]+) (.*)\|(.*)$/gm)].map(([,pid2,tty="",term="",panes=""])=>({pid:Number(
pid2),tty,term,panes:panes.split(" ")})),notifies=/^notifies 1$/m.test(printed);return{clients,notifies,printed}}var MARKS="#{?@dirigo_seen,1,}#{s/[^a-z0-9 <>._-]+//:@dirigo_marks}",FIELDS=["state","source","since","pid","reason"];function parseMarks(text4){
return[...text4.matchAll(/<(.) (\w+) ([^ ]+) (\d+) (\d*) (\w*)>/g)].flatMap(([,letter,name9,source="",since,pid2,reason])=>{
let state=TAB_ORDER.find(known=>known===name9);if(!state)return[];let seen=isOutcome({state})&&(letter==="s"||text4.startsWith(
"1"));return{state,source,since:Number(since),pid:Number(pid2)||void 0,reason:reason||void 0,seen}})}var rankOf2=({state,
seen})=>TAB_ORDER.indexOf(state)+(seen?TAB_ORDER.length:0),textOf=mark=>`<${mark.seen?"s":mark.state[0]} ${FIELDS.map(field=>mark[field]).
join(" ")}>`;function commandsFor(pane,{marks,news}){let sorted=marks.toSorted((a,b)=>rankOf2(a)-rankOf2(b)),[list2,[first]]=[
sorted.map(textOf).join(""),sorted],set=(name9,value)=>value?["set","-pqt",pane,`@dirigo_${name9}`,`${value}`]:["set","-\
pqut",pane,`@dirigo_${name9}`];return{commands:[set("marks",list2),...FIELDS.map(field=>set(field,first?.[field])),...news?
[set("change",`${news.state} ${news.source}`),set("change",void 0)]:[],set("seen",first?.seen?1:void 0)],stored:`${first?.
seen?1:""}${list2}`}}function editorOf(tmux2,pane){let known="";return async edit=>{for(;;){let{commands:commands4,stored}=commandsFor(
pane,edit(parseMarks(known))),present=`#{pane_id}:${MARKS}`,branches=[[...commands4,["display","-p","stored"]],[["displa\
y","-pt",pane,present]]].map(script),answer=await tmux2(["if","-Ft",pane,`#{==:${present},${pane}:${known}}`,...branches]),
[,id2,marks=stored]=/^(%\d+):(.*)/.exec(answer)??[];if(known=marks,id2!==pane)return}}}var seeMark=(tmux2,pane,source)=>editorOf(
tmux2,pane)(marks=>({marks:marks.map(mark=>mark.source===source&&isOutcome({state:mark.state})?{...mark,seen:!0}:mark)}));function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).data}catch{return}}var OUTER_OUTPUTS=["packet","program-status"],outputsOfClient=env2=>OUTER_OUTPUTS.filter(name9=>name9==="packet"?announcementOf(
env2).asked:!printsUnknownSequences(env2));var MAX_MESSAGE_CHARS2=512,sentSchema=object({activity:object({state:_enum(STATES),reason:optional(_enum(REASONS)),message:optional(
string2())}),terminals:array(object({pid:number2(),tty:string2(),outputs:array(_enum(OUTER_OUTPUTS))}))});function encode3({
activity:{state,reason,message},terminals}){let activity={state,reason,message:message&&[...message].slice(0,MAX_MESSAGE_CHARS2).
join("")};return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify({activity,terminals}))))}function decode2(text4){
if(!(!/^[A-Za-z0-9+/]+={0,2}$/.test(text4)||text4.length%4>0))return parseJson(sentSchema,new TextDecoder().decode(Uint8Array.
from(atob(text4),char=>char.charCodeAt(0))))}var sentOption=(pane,source)=>`@dirigo_sent_${pane.slice(1)}_${source}`,storeSent=(option,sent)=>sent?
["set","-s",option,encode3(sent)]:["set","-squ",option],parseSent=options=>[...options.matchAll(/^(@dirigo_sent_(\d+)_(\S+)) (\S+)$/gm)].
flatMap(([,option="",id2,source="",text4=""])=>{let sent=decode2(text4);return sent?{option,pane:`%${id2}`,source,text:text4,
sent}:[]});var GOLDEN_RATIO=(1+Math.sqrt(5))/2,MAX_BODY_BYTES2=255;function offsetOf(place=""){let[,machine="",number3]=/^(\S+)\s+\D*(\d+)\s*$/.
exec(place)??[],first=[...machine].reduce((hash,char)=>(hash*31+char.charCodeAt(0))%1000003,0),turns=number3?(first+Number(
number3))*GOLDEN_RATIO:Math.random();return Math.floor(turns%1*PACE_MS)}function timesOf(state,now,offset){let hasBanner=state!==
void 0&&state!=="running",from=hasBanner?now+OWN_BANNER_MS:now,until=from+REPEAT_MS[state==="running"?state:"other"],pause=state===
"waiting"?now+LATE_BANNER_MS:until,times=hasBanner?[]:[now];for(let time5=from+PACE_MS-(from-offset+PACE_MS)%PACE_MS;time5<
until;time5+=PACE_MS)(time5<pause||time5>=pause+PACE_MS)&&times.push(time5);return times}function withNonce(packet,nonce){
let longer=`${packet.slice(0,-2)},"nonce":"${nonce}"}`;return new TextEncoder().encode(longer.slice(longer.indexOf("{"))).
length>MAX_BODY_BYTES2?packet:`${longer}\x07`}function pacedOutput(agent,host){let nonce=Math.random().toString(36).slice(
2,7),offset=offsetOf(),packet="",times=[];return{async open(){offset=offsetOf(await host.place?.()),host.log(`paced at ${offset}\
 ms past each second`)},show(activity){packet=withNonce(packetOf(agent,activity),nonce),times=timesOf(activity?.state,host.
clock.now(),offset)},nextRepeat:()=>times[0],repeat(){return times.shift(),host.write(packet)},close:()=>times.length>0?
host.write(packet):void 0}}var BARS={running:"3",waiting:"4;100",failed:"2;100"},sequenceOf=(bar="0")=>`\x1B]9;4;${bar}\x07`;function progressOutput(host){
let bar;return{show(activity){return bar=activity&&BARS[activity.state],host.write(sequenceOf(bar))},nextRepeat:()=>bar?
host.clock.now()+KEEP_ALIVE_MS:void 0,repeat:()=>host.write(sequenceOf(bar)),async close(keep){bar&&keep==="outcome"&&await host.
write(sequenceOf())}}}var MAX_WAITING=8;function openQueue(name9,output,{clock:clock2,log}){let waiting=[],last=Promise.resolve(),closed,cancelRepeat;
function enqueue(call){cancelRepeat?.();let done=last.then(call).then(()=>last===done&&!closed?planRepeat():void 0).catch(
error2=>log(`${name9} failed: ${error2}`));return last=done,done}function planRepeat(){let time5=output.nextRepeat?.();time5!==
void 0&&(cancelRepeat=clock2.after(Math.max(0,time5-clock2.now()),()=>{enqueue(()=>output.repeat?.())}))}function showNext(){
let next=waiting.shift();if(next&&(waiting.length===0||clock2.now()-next.at<1e3))return output.show(next.activity)}return output.
open&&enqueue(output.open),{show(activity){closed||(waiting.push({activity,at:clock2.now()})>MAX_WAITING?waiting.shift():
enqueue(showNext))},close(keep){return output.stop?.(),closed??=enqueue(()=>output.close?.(keep)),closed}}}var joinQueues=queues=>({
show(activity){for(let queue of queues)queue.show(activity)},async close(keep){await Promise.all(queues.map(queue=>queue.
close(keep)))}});var ITERM_STATUS={running:"status=Working;indicator=#5f87ff",waiting:"status=Waiting;indicator=#ffaf00",completed:"statu\
s=Work done;indicator=#00af5f",failed:"status=Error while working;indicator=#ff5f5f",interrupted:"status=Idle (interrupt\
ed);indicator=#9e9e9e"},setUserVar=(name9,value="")=>`\x1B]1337;SetUserVar=${name9}=${btoa(value)}\x07`;function userVarsOf({
source,env:env2,native},activity){let vars=setUserVar("dirigo_source",activity&&source)+setUserVar("dirigo_state",activity?.
state);return!showsItermStatus(env2)||native?.includes("iterm-status")?vars:`${vars}\x1B]21337;${activity?ITERM_STATUS[activity.
state]:"status=;indicator="}\x07`}function openInBand(names,agent,host){let once=sequenceOf3=>({show:activity=>host.write(sequenceOf3(agent,activity))}),outputs={
packet:()=>announcementOf(agent.env).paced?pacedOutput(agent,host):once(packetOf),"program-status":()=>once(programStatusOf),
"user-var":()=>once(userVarsOf),progress:()=>progressOutput(host)};return joinQueues(names.map(name9=>openQueue(name9,outputs[name9](),
host)))}var MAX_CHANGES=16,fileSafe=text4=>text4.replace(/[^\w.-]/g,"_");function statusOutput(agent,store,{clock:clock2,log},hasTab){
let{source,env:env2,record:record2={}}=agent,{key,shared,pid:pid2=agent.pid,owner=agent.pid}=record2,id2=fileSafe([source,
!shared&&pid2,key].filter(Boolean).join("-")),name9=`${!shared&&agent.pid||0}.${id2}.json`,opened=clock2.now(),origin2,changes=[],
canIdle=hasTab&&!shared;function save(finished){if(!origin2)return;let{cwd=origin2.cwd,tty=origin2.tty}=record2,pane=record2.
pane??(tty&&paneOf(env2)),socket=pane&&env2.TMUX?.replace(/(,[^,]*){2}$/,""),stored={...origin2,id:id2,source,pid:pid2,owner:owner??
origin2.writer,cwd,tty,pane,socket,opened,finished,changes};return store.save(name9,JSON.stringify(stored))}function change(state,reason){
let since=Math.max(clock2.now(),(changes.at(-1)?.since??0)+1);return changes=[...changes.filter(earlier=>since-earlier.since<
2e3),{state,reason,since}].slice(-MAX_CHANGES),save()}function remove2(){return changes=[],store.save(name9,void 0)}return{
async open(){let{isTool,...found}=await store.open(owner,!hasTab&&!key);if(isTool)return log("no record: this agent is a\
nother agent's tool");origin2=found;let earlier=store.load?.(name9);earlier&&earlier.started===found.started&&earlier.boot===
found.boot?changes=earlier.changes:canIdle&&await change(null)},show(activity){if(!activity)return canIdle?change(null):
remove2();let{state,reason}=activity,last=changes.at(-1);if(isOutcome(activity)||state!==last?.state||reason!==last.reason)
return change(state,reason)},stop(){canIdle=!1},close(keep){let state=changes.at(-1)?.state;if(state===null&&keep!=="all")
return remove2();if(keep==="outcome"&&state&&isOutcome({state}))return save(!0)}}}function withReport(marks,{source,pid:pid2},activity,now){let others=marks.filter(mark2=>mark2.source!==source);if(!activity)
return{marks:others};let{state,reason}=activity,goesOn=isOutcome(activity)?void 0:marks.find(mark2=>mark2.source===source&&
mark2.state===state),mark={state,source,since:goesOn?.since??Math.floor(now/1e3),pid:pid2,reason};return{marks:[...others,
mark],news:goesOn?void 0:mark}}function tmuxOutput(pane,agent,host){let{ask:ask3,stop}=patientTmux(host),edit=editorOf(ask3,
pane),hasMark=!1;return{show(activity){hasMark=activity!==void 0;let now=host.clock.now();return edit(marks=>withReport(
marks,agent,activity,now))},stop,async close(keep){keep!=="outcome"||!hasMark||!agent.pid||await edit(marks=>({marks:marks.
map(mark=>mark.source===agent.source?{...mark,pid:void 0}:mark)}))}}}function tmuxAttachedOutput(pane,agent,host){let{ask:ask3,stop}=patientTmux(host),option=sentOption(pane,agent.source),opened=new Map;
async function open({pid:pid2,tty,term},notifies){let{LC_DIRIGO_ACTIVITY,VTE_VERSION}=await host.attached?.variablesOf(pid2)??
{},env2={...agent.env,TERM:term,LC_DIRIGO_ACTIVITY,VTE_VERSION},outputs=outputsOfClient(env2);host.log(`outputs for ${tty}\
 ${outputs.join(",")}`);let place=opened.size===0?host.place:void 0,wantsBanner=agent.wantsBanner&&!notifies,write2=sequences=>host.
attached?.write(tty,sequences),queue=openInBand(outputs,{...agent,env:env2,wantsBanner},{...host,place,write:write2}),entry={
terminal:{pid:pid2,tty,outputs},queue};return opened.set(pid2,entry),entry}let showing=({clients})=>clients.filter(({panes})=>panes.
includes(pane)),pidsOf=listing=>`${showing(listing).map(({pid:pid2})=>pid2)}`;async function note2(activity,listing){let terminals=[];
for(let client of showing(listing))terminals.push((opened.get(client.pid)??await open(client,listing.notifies)).terminal);
let next=await listClients(ask3,storeSent(option,{activity,terminals}));return pidsOf(next)===pidsOf(listing)?next:note2(
activity,next)}return{async show(activity){let listing=activity?await note2(activity,await listClients(ask3)):await listClients(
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
agent.env))queues.push(openQueue("tmux-attached",tmuxAttachedOutput(pane,agent,host),host));else{let write2=sequences=>host.
write(agent.env.TMUX?wrapForTmux(sequences):sequences),inBand=names.filter(name9=>name9!=="tmux"&&name9!=="status");queues.
push(openInBand(inBand,agent,{...host,write:write2}))}return queues}function openOutputs(agent,host,hasTab=!0){let names=chooseOutputs(
agent,host.log),queues=hasTab?openOnTab(names,agent,host):[];names.includes("status")&&host.records&&queues.push(openQueue(
"status",statusOutput(agent,host.records,host,hasTab),host));let direct=joinQueues(queues),pane=paneOf(agent.env);return!agent.
defersToReader||!pane||!hasTab||isOverridden(agent.env)?direct:openQueue("tmux-reader",tmuxReaderOutput(pane,agent,host,
direct),host)}var holdOf=activity=>activity?.holdMs??(isOutcome(activity)?100:0);function createSettler(clock2,emit2,shown){let wanted=shown,
since=0,cancel;function flush(){cancel?.(),cancel=void 0,describe(wanted)!==describe(shown)&&(shown=wanted,emit2(shown))}
function propose(activity){let repeated=describe(activity)===describe(wanted),holdMs=holdOf(activity),isSameHold=repeated&&
holdMs===holdOf(wanted);wanted=activity,holdMs===0?flush():isSameHold||(repeated||(since=clock2.now()),cancel?.(),cancel=
clock2.after(Math.max(0,since+holdMs-clock2.now()),flush))}return{propose,flush}}function createReporter(agent,host,{shown,hasTab,onShow}={}){let outputs=openOutputs(agent,host,hasTab),settler=createSettler(
host.clock,activity=>{host.log(`show ${describe(activity)}`),outputs.show(activity),onShow?.(activity)},shown),latest=shown,
closing;return{report(activity){closing||(latest=activity,settler.propose(activity))},close({keep}={}){return closing||(host.
log(`close ${JSON.stringify({keep})}`),keep==="all"||keep==="outcome"&&isOutcome(latest)?settler.flush():settler.propose(
void 0),closing=outputs.close(keep),closing)}}}var LIST_ORDER=["waiting","failed","running","completed","interrupted"],hasOutcome=({state})=>state!==null&&state!=="run\
ning"&&state!=="waiting";var rankOf3=({state})=>state?LIST_ORDER.indexOf(state):LIST_ORDER.length,compareAgents=(a,b)=>rankOf3(a)-rankOf3(b)||a.since-
b.since||+(a.id>b.id)-+(a.id<b.id);var historyOf=(file,{changes,...record2})=>changes.map(change=>({...record2,...change,file}));import{homedir}from"node:os";var plain=text4=>text4.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,"?");function shortFolder(path){
let home7=process.env.HOME||homedir();return`${path}/`.startsWith(`${home7}/`)?`~${path.slice(home7.length)}`:path}var UNITS=Object.
entries({d:86400,h:3600,m:60});var EVENTS={waiting:"is waiting",failed:"failed",completed:"completed"},deservesBanner=({state},before)=>state!==null&&state in
EVENTS&&!(state==="waiting"&&before?.state==="waiting");function bannerOf(agent){let{source,state,place,name:name9,branch,
cwd}=agent,work=[branch,cwd&&shortFolder(cwd)].filter(Boolean).join(", ");return{title:plain(`${source} ${(state&&EVENTS[state])??
state}${place?` in ${place}`:""}`),body:plain(name9&&work?`${name9} (${work})`:name9??work)}}import{readFileSync,statSync}from"node:fs";import{dirname,join,resolve}from"node:path";import{execFile}from"node:child_process";var ask=(program9,args,env2={},timeout=2e3)=>new Promise(resolve7=>{let PATH=[process.env.PATH,env2.PATH].filter(Boolean).
join(":"),options={env:{...process.env,...env2,PATH},timeout,killSignal:"SIGKILL"};execFile(program9,args,options,(error2,stdout)=>resolve7(
error2?void 0:stdout))});function headOf(folder){let dotGit=join(folder,".git"),stats=statSync(dotGit,{throwIfNoEntry:!1});if(!stats)return folder===
dirname(folder)?"":headOf(dirname(folder));let named3=stats.isFile()?/^gitdir: (.*)/.exec(readFileSync(dotGit,"utf8"))?.[1]:
void 0;return readFileSync(join(resolve(folder,named3??".git"),"HEAD"),"utf8")}async function branchOf(folder){try{let branch=/^ref: refs\/heads\/(.+)/.
exec(headOf(folder))?.[1];return branch!==".invalid"?branch:(await ask("git",["-C",folder,"branch","--show-current"]))?.
trim()||void 0}catch{return}}import{parseArgs}from"node:util";function readArguments(args,valued){let known=[...valued.matchAll(/-(\w\S*)/g)].map(([,
name9=""])=>[name9,{type:"string",...name9.length===1&&{short:name9}}]),{tokens}=parseArgs({args,options:Object.fromEntries(
known),strict:!1,tokens:!0}),read2={words:[],options:new Map};for(let token of tokens){if(token.kind==="option-terminato\
r")break;token.kind==="option"?read2.options.set(token.rawName,token.value):read2.words.push(token.value)}return read2}var hasOneOf=({
words,options},list2)=>list2.split(/\s+/).some(name9=>name9===words[0]||options.has(name9));import{existsSync,readdirSync,readFileSync as readFileSync2,readlinkSync}from"node:fs";function ownerOf(pid2){if(pid2>0)try{return process.kill(pid2,0),"user"}catch(error2){return error2.code==="EPERM"?"othe\
r":void 0}}var PTS_MAJOR=136,CONSOLE_MAJOR=4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";function unlessGone(read2){try{return read2()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
var readList=(pid2,name9)=>readFileSync2(`/proc/${pid2}/${name9}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??[],readOwnBytes=name9=>readFileSync2(
`/proc/self/${name9}`,"latin1").split("\0").slice(0,-1).map(text4=>Buffer.from(text4,"latin1"));function statOf(pid2){let stat=readFileSync2(
`/proc/${pid2}/stat`,"utf8");return stat.slice(stat.lastIndexOf(")")+2).split(" ")}function startTimes(pids){let times=new Map;
for(let pid2 of pids){let fields=unlessGone(()=>statOf(pid2));fields&&fields[0]!=="Z"&&times.set(pid2,`${fields[19]}`)}return times}
var read=(pid2,isWanted=_fields=>!0)=>unlessGone(()=>{let fields=statOf(pid2),[state,parent,group,session,device,foreground]=fields;
if(state==="Z"||!isWanted(fields))return;let argv=readList(pid2,"cmdline");return{pid:pid2,parent:Number(parent),tty:ttyPath(
Number(device)),group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:Number(session)===
pid2,argv,command:argv.join(" "),started:`${fields[19]}`}}),get=pid2=>read(pid2),allPids=()=>readdirSync("/proc").flatMap(
name9=>/^\d+$/.test(name9)?Number(name9):[]),list=()=>allPids().flatMap(pid2=>get(pid2)??[]);async function inForeground(tty){
let hasKeyboard=([,,group,,device,foreground])=>group===foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(
pid2=>read(pid2,hasKeyboard)??[]).sort((a,b)=>a.pid-b.pid)}function children(pid2){let tasks=`/proc/${pid2}/task`;return existsSync(
`${tasks}/${pid2}/children`)?(unlessGone(()=>readdirSync(tasks))??[]).flatMap(id2=>unlessGone(()=>readFileSync2(`${tasks}\
/${id2}/children`,"utf8").match(/\d+/g))??[]).flatMap(child=>get(Number(child))??[]):list().filter(({parent})=>parent===
pid2)}function socketsOf(pid2){let rows=readFileSync2(`/proc/${pid2}/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf(pid2){let folder=`\
/proc/${pid2}/fd`,links=readdirSync(folder).flatMap(fd=>unlessGone(()=>readlinkSync(`${folder}/${fd}`))??[]);if(!links.some(
link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>readlinkSync(`/proc/${pid2}/ns/net`))??`${pid2}`,
sockets=tables.get(namespace)??socketsOf(pid2);return tables.set(namespace,sockets),links.map(link=>sockets.get(link)??link)}
return new Map(pids.map(pid2=>[pid2,unlessGone(()=>filesOf(pid2))??[]]))}function readCalls(pid2,except){let callsOf=task=>Number(
/^syscr: (\d+)/m.exec(readFileSync2(`${task}/io`,"utf8"))?.[1]),all2=callsOf(`/proc/${pid2}`);return except===void 0?all2:
readdirSync(`/proc/${pid2}/task`).map(id2=>`/proc/${pid2}/task/${id2}`).filter(task=>readFileSync2(`${task}/comm`,"utf8").
startsWith(except)).reduce((rest,task)=>rest-callsOf(task),all2)}var env=pid2=>unlessGone(()=>Object.fromEntries(readList(
pid2,"environ").map(pair=>pair.split(/=(.*)/s)))),bootId=()=>unlessGone(()=>readFileSync2("/proc/sys/kernel/random/boot_\
id","utf8").trim());function space(){let boot=bootId()?.slice(0,8);return boot?`${boot}-${unlessGone(()=>readlinkSync("/\
proc/self/ns/pid").replace(/\D/g,""))??""}`:"local"}var procfs={get,isAlive:pid2=>existsSync(`/proc/${pid2}/cwd`),exists:pid2=>ownerOf(
pid2)!==void 0,startTimes,list,children,inForeground,program:pid2=>existsSync(`/proc/${pid2}/exe`)?`/proc/${pid2}/exe`:void 0,
cwd:pid2=>unlessGone(()=>readlinkSync(`/proc/${pid2}/cwd`)),env,envs:pids=>new Map(pids.map(pid2=>[pid2,env(pid2)]).filter(
pair=>!!pair[1])),openFiles,descriptor:(pid2,fd)=>unlessGone(()=>readlinkSync(`/proc/${pid2}/fd/${fd}`)),readCalls:(pid2,except)=>unlessGone(
()=>readCalls(pid2,except)),bootId,space,openFilesLimit:pid2=>unlessGone(()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.
exec(readFileSync2(`/proc/${pid2}/limits`,"utf8"))?.groups),rawStrings:()=>unlessGone(()=>({argv:readOwnBytes("cmdline"),
env:readOwnBytes("environ")}))};import{execFile as execFile2,spawnSync}from"node:child_process";import{statSync as statSync2}from"node:fs";var MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgi\
d","stat","tty","lstart","args"].flatMap(name9=>["-o",`${name9}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program9,...args)=>spawnSync(program9,args,optionsOfRun()).
stdout??"",nameOf=(pid2,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid2}`,"-d",`${descriptor}`,"-n","-P","-Fn"))?.[1];
function isFile(path){try{return statSync2(path).isFile()}catch{return!1}}function split(command4){let words=command4.match(
/\S+/g)??[],pathOf2=last2=>words.slice(0,last2+1).join(" "),last=command4.startsWith("/")?words.slice(0,MAX_PATH_WORDS).
findIndex((_,at)=>isFile(pathOf2(at))):0;return last>0?[pathOf2(last),...words.slice(last+1)]:words}var parseRows=text4=>[
...text4.matchAll(ROW)].flatMap(([,pid2,parent,group,foreground,state="",name9="",started="",args=""])=>{if(state.startsWith(
"Z"))return[];let command4=args.replace(/^\(.*\)$/,""),tty=name9.startsWith("?")?void 0:`/dev/${name9}`;return{pid:Number(
pid2),parent:Number(parent),tty,group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:state.
includes("s"),argv:split(command4),command:command4,started}}),get2=pid2=>parseRows(run("ps","-ww",...COLUMNS,"-p",`${pid2}`))[0],
inForeground2=tty=>new Promise((resolve7,reject)=>{execFile2("ps",["-ww",...COLUMNS,"-t",tty],optionsOfRun(),(error2,stdout)=>{
if(error2&&error2.code!==1)return reject(error2);let rows=parseRows(stdout).filter(({group,foregroundGroup})=>group===foregroundGroup);
resolve7(rows.sort((a,b)=>a.pid-b.pid))})});function envs(pids){if(pids.length===0)return new Map;let which=["-p",pids.join(
",")],rows=run("ps",darwin?"-E":"e","-ww","-o","pid=","-o","args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),lines=new Map(
[...rows].map(([,pid2,line=""])=>[Number(pid2),line]));return new Map(parseRows(run("ps","-ww",...COLUMNS,...which)).map(
({pid:pid2,command:command4})=>{let pairs=(lines.get(pid2)??"").slice(command4.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);
return[pid2,Object.fromEntries([...pairs].map(([,name9,value])=>[name9,value]))]}))}var ps={get:get2,isAlive:pid2=>ownerOf(
pid2)==="user",exists:pid2=>ownerOf(pid2)!==void 0,startTimes(pids){if(pids.length===0)return new Map;let which=pids.length===
1?["-p",`${pids[0]}`]:["-A"],all2=[...run("env","TZ=UTC0","LC_ALL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).
matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].map(([,pid2,started=""])=>[Number(pid2),started.replace(/ +/g," ")]);return new Map(
all2.filter(([pid2])=>pids.includes(pid2)))},list:()=>parseRows(run("ps","-A","-ww",...COLUMNS)),children:pid2=>ps.list().
filter(({parent})=>parent===pid2),inForeground:inForeground2,program:pid2=>nameOf(pid2,"txt"),cwd:pid2=>nameOf(pid2,"cwd"),
env:pid2=>envs([pid2]).get(pid2),envs,openFiles(pids){let sets=(pids.length>0?run("lsof","-b","-w","-n","-P","-Fn","-p",
pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[Number.parseInt(set,10),set.match(/(?<=^n).*/gm)??
[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},bootId:()=>{},space};var processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,{isAlive}=processes;import{closeSync,constants,openSync,writeSync}from"node:fs";import{setTimeout as sleep}from"node:timers/promises";import{
isatty}from"node:tty";function openTerminal(path,log){let fd;try{fd=openSync(path,constants.O_WRONLY|constants.O_NOCTTY|constants.O_NONBLOCK)}catch(error2){
log(`no terminal: ${error2}`);return}if(!isatty(fd)){closeSync(fd),log(`no terminal: ${path} is not one`);return}function offer(bytes){
if(fd===void 0)throw new Error("the terminal was closed before it read this");try{return bytes.subarray(writeSync(fd,bytes))}catch(error2){
if(error2.code==="EAGAIN")return bytes;throw error2}}async function send(sequences){let rest=offer(Buffer.from(sequences));
for(let wait=WRITE_RETRY_MS.first;rest.length>0;wait=Math.min(wait*2,WRITE_RETRY_MS.longest))await sleep(wait,void 0,{ref:!1}),
rest=offer(rest);log(`write ${path} ${sequences}`)}let last=Promise.resolve();return{write(sequences){let sent=last.then(
()=>send(sequences));return last=sent.catch(()=>{}),sent},close(){fd!==void 0&&closeSync(fd),fd=void 0}}}var attachedTerminals=log=>({variablesOf:processes.env,async write(tty,sequences){let terminal=openTerminal(tty,log);await terminal?.
write(sequences).finally(terminal.close)}});import{appendFileSync,constants as constants2}from"node:fs";var flag=constants2.O_WRONLY|constants2.O_APPEND|constants2.O_CREAT|constants2.O_NONBLOCK;function createLog(file,who){return text4=>{
if(file)try{appendFileSync(file,logLine(Date.now(),who,text4),{mode:384,flag})}catch{}}}import{hostname}from"node:os";import{existsSync as existsSync2,lstatSync,mkdirSync,readdirSync as readdirSync2,readFileSync as readFileSync3,renameSync,
rmSync,statSync as statSync3,truncateSync,writeFileSync}from"node:fs";import{homedir as homedir2}from"node:os";import{join as join2}from"node:path";
import{setImmediate}from"node:timers/promises";var MAX_TIME=864e13,text=optional(string2()),pid=optional(int32().check(_positive())),time2=number2().check(_gte(0),_lte(
MAX_TIME)),changeSchema=object({state:nullable(_enum(STATES)),reason:optional(string2().check(_regex(/^\w+$/))),since:time2}),
recordSchema=object({id:string2(),source:sourceSchema,pid,owner:pid,started:text,boot:text,launcher:pid,writer:pid,name:text,
cwd:text,tty:text,pane:text,socket:text,opened:time2,finished:optional(boolean2()),changes:array(changeSchema).check(_minLength(
1))});import{basename}from"node:path";function*ancestorsOf(info){let parent=info&&info.parent>0?processes.get(info.parent):void 0;parent&&(yield parent,yield*ancestorsOf(
parent))}function cwdOf(pid2){try{return pid2===process.pid?process.cwd():processes.cwd(pid2)}catch{return}}function launcherOf(info){
let[parent]=ancestorsOf(info);if(!info||!parent||parent.tty!==info.tty)return;let[program9="",,...args]=parent.argv;return basename(
program9)==="node"&&info.command.endsWith(args.join(" "))?parent.pid:void 0}function originOf(pid2,agents){let info=processes.
get(pid2);return{boot:processes.bootId(),started:processes.startTimes([pid2]).get(pid2),launcher:launcherOf(info),writer:process.
pid,cwd:cwdOf(pid2),tty:info?.tty,isTool:agents.length>0&&[...ancestorsOf(info)].some(ancestor=>agents.includes(ancestor.
pid))}}var MAX_RECORD_BYTES=64*1024,space2;function statusFolder(env2){return space2??=processes.space(),join2(env2.XDG_CACHE_HOME||
join2(env2.HOME||homedir2(),".cache"),`dirigo-status-${space2}`)}function makeStatusFolder(folder){if(mkdirSync(folder,{
recursive:!0,mode:448}),statSync3(folder).uid!==process.getuid?.())throw new Error(`${folder} belongs to another user`)}
function readRecord(path){try{let stats=lstatSync(path);return!stats.isFile()||stats.size>MAX_RECORD_BYTES?void 0:parseJson(
recordSchema,readFileSync3(path,"utf8"))}catch{return}}function tidy(folder){let live=[];for(let name9 of readdirSync2(folder)){
let pid2=Number(/^([1-9]\d*)\.(.*\.json|.*\.seen|tmp)$/.exec(name9)?.[1]);if(!pid2)continue;let path=join2(folder,name9),
stats=lstatSync(path,{throwIfNoEntry:!1});isAlive(pid2)?live.push(pid2):stats?.isFile()&&Date.now()-stats.mtimeMs>36e5&&
rmSync(path,{force:!0})}return live}function recordsOf(env2){let pathOf2=name9=>join2(statusFolder(env2),name9);return{async open(pid2,mayBeTool){
await setImmediate();let agents=existsSync2(statusFolder(env2))?tidy(statusFolder(env2)):[];return originOf(pid2??process.
pid,mayBeTool?agents:[])},load:name9=>readRecord(pathOf2(name9)),save(name9,text4){let[path,draft]=[pathOf2(name9),pathOf2(
`${process.pid}.tmp`)];if(text4===void 0)return rmSync(path,{force:!0});makeStatusFolder(statusFolder(env2));try{writeFileSync(
draft,text4,{mode:384}),renameSync(draft,path)}catch(error2){throw rmSync(draft,{force:!0}),existsSync2(path)&&truncateSync(
path),error2}}}}var clock={now:()=>Date.now(),after(ms,call){let timer=setTimeout(call,ms);return()=>clearTimeout(timer)}};var placeOf=(pid2=process.pid)=>`${hostname()} ${processes.get(pid2)?.tty}`;function createSteadyClock(){let lead=Date.now()-performance.now(),[lost,lostBefore]=[0,0];return(at=Date.now())=>{let[before,
now,after]=[performance.now(),Date.now(),performance.now()],step=lead-(now-before);return lead=now-after,step>CLOCK_STEP_MS&&
([lost,lostBefore]=[lost+Math.ceil(step),lost]),at+(at>now+CLOCK_STEP_MS?lostBefore:lost)}}var steady=createSteadyClock();var SHAPES={running:"\u25CF",waiting:"\u25C6",completed:"\u2713",failed:"\u2717",interrupted:"\u25A0"},EMOJI={running:"\u{1F535}",
waiting:"\u{1F536}",completed:"\u2705",failed:"\u274C",interrupted:"\u2B1C"},GIVEN=["running","waiting","completed","fai\
led","interrupted"];function parse2(value=""){if(!value.trim())return SHAPES;if(value.trim()==="emoji")return EMOJI;let marks=value.
split(",").map(mark=>plain(mark.trim()));if(!(marks.length!==STATES.length||marks.includes("")))return Object.fromEntries(
GIVEN.map((state,index)=>[state,marks[index]]))}var marksOf2=(env2=process.env)=>parse2(env2.DIRIGO_MARKS)??SHAPES;var MAX_NAME=200,PREFIX=/^(?:[\p{So}\p{Sm}·•*!|:.\-\s]|\uFE0F|\[ *[!.]? *\]|Action Required|\[(?:running|waiting|completed|failed|interrupted)\])+?(?:\s+|$)/u,
ACTIVITY=/(?<=(?:^| )[\u2800-\u28FF] - ).*? - (?=(?:.* - )?grok$)/;function nameOf2(title9){let mark=Object.values(marksOf2()).
find(text4=>title9.startsWith(`${text4} `))??"",name9=title9.slice(mark.length,MAX_NAME*2).trim().replace(ACTIVITY,"");for(;PREFIX.
test(name9);)name9=name9.replace(PREFIX,"");return[...name9].slice(0,MAX_NAME).join("")||void 0}import{connect as connect2}from"node:net";var[START,END]=["\x1BP@kitty-cmd","\x1B\\"],VERSION2=[0,14,2],replySchema=object({ok:boolean2(),data:optional(string2())}),
windowSchema=object({id:number2(),pid:number2(),title:string2()}),listSchema=array(object({tabs:array(object({windows:array(
windowSchema)}))}));function command({env:env2},cmd,payload){let path=/^unix:(.+)/.exec(env2.KITTY_LISTEN_ON??"")?.[1]?.
replace(/^@/,"\0");return new Promise(resolve7=>{if(!path)return resolve7(void 0);let reply="",socket=connect2(path).setEncoding(
"utf8");socket.setTimeout(2e3,()=>socket.destroy()).on("data",text4=>{reply+=text4,reply.endsWith(END)&&socket.destroy()}).
on("error",()=>{}).on("close",()=>resolve7(parseJson(replySchema,reply.slice(START.length,-END.length)))).write(START+JSON.
stringify({cmd,version:VERSION2,payload})+END)})}async function windowOf(tab){return(parseJson(listSchema,(await command(
tab,"ls",{}))?.data??"")??[]).flatMap(({tabs:tabs2})=>tabs2.flatMap(({windows})=>windows)).find(({pid:pid2})=>tab.pids.includes(
pid2))}var kitty={placeOf:({env:env2})=>env2.KITTY_WINDOW_ID&&`kitty ${env2.KITTY_WINDOW_ID}`,titleOf:async tab=>(await windowOf(
tab))?.title,async focus(tab){let window=await windowOf(tab);return window&&(await command(tab,"focus-window",{match:`id\
:${window.id}`}))?.ok?"tab":void 0},advice:'To let Dirigo go there, set "allow_remote_control socket-only" and "listen_o\
n" in kitty.conf.'};var advice="Allow this in System Settings, Privacy & Security, Automation.";async function tell(application,body,argument){
let script2=`on run argv
tell application id "${application}"
${body}
end tell
end run`,answer=(await ask("osascript",["-e",script2,"--",argument],{},3e4))?.trim();return answer==="tab"||answer==="wi\
ndow"?answer:void 0}var named2=(program9,name9)=>tab=>tab.env.TERM_PROGRAM===program9?`${name9} ${tab.tty.replace("/dev/",
"")}`:void 0,ITERM=`repeat with aWindow in windows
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
end repeat`,iterm={placeOf({env:env2}){let[,window,tab]=/^w(\d+)t(\d+)/.exec(env2.ITERM_SESSION_ID??"")??[];return tab&&
`iTerm2 ${Number(window)+1}:${Number(tab)+1}`},focus:({tty})=>tell("com.googlecode.iterm2",ITERM,tty),advice},TERMINAL=`\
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
return "window"`,ghostty={placeOf:named2("ghostty","Ghostty"),focus:({tty})=>tell("com.mitchellh.ghostty",GHOSTTY,tty)};function clientOf({env:env2,holder}){let clients=processes.list().filter(({argv:[program9=""],tty})=>tty&&/(^|\/)screen$/.
test(program9)),server=holder&&processes.get(holder.pid),open=(server&&processes.openFiles([server.pid]).get(server.pid))??
[],names=[env2.STY,...env2.STY?.split(/\.(.*)/)??[]];return(clients.find(({pid:pid2,tty})=>open.includes(`${tty}`)||pid2===
server?.parent)??clients.find(({argv})=>argv.some(word2=>names.includes(word2))))?.pid}var screen={placeOf:({env:env2})=>env2.
STY&&env2.WINDOW&&`screen ${env2.STY.replace(/^\d+\.(?!pts|tty)/,"")}:${env2.WINDOW}`,async focus(tab){let{PATH,SCREENDIR,
STY="",WINDOW=""}=tab.env;if(await ask("screen",["-S",STY,"-X","select",WINDOW],{PATH,SCREENDIR})===void 0)return;if(process.
env.STY===STY&&process.stdin.isTTY)return"tab";let client=clientOf(tab);return client?{client}:void 0},advice:'If no ter\
minal shows that session, run "screen -r".'};import{existsSync as existsSync4,readdirSync as readdirSync4,rmSync as rmSync3}from"node:fs";import{connect as connect3}from"node:net";import{existsSync as existsSync3,lstatSync as lstatSync2,readdirSync as readdirSync3,readFileSync as readFileSync4,rmSync as rmSync2,
writeFileSync as writeFileSync2}from"node:fs";import{dirname as dirname2,join as join3}from"node:path";import{statSync as statSync4}from"node:fs";import{uptime}from"node:os";var isFromEarlierBoot=({boot,finished,since},thisBoot)=>thisBoot?boot!==thisBoot:finished===!0&&since<Date.now()-uptime()*
1e3;function isTerminalOpen({tty,opened}){if(!tty)return!0;try{return statSync4(tty).ctimeMs<=opened+1||process.platform!==
"linux"}catch{return!1}}var seemsListed=agent=>agent.finished?Date.now()-agent.since<36e5&&isTerminalOpen(agent):isAlive(
agent.owner??0);function judge(agents){let boot=processes.bootId(),starts=processes.startTimes(agents.flatMap(({finished,
owner})=>!finished&&owner||[]));return agent=>{let{finished,owner,started,writer}=agent;return isFromEarlierBoot(agent,boot)?
"gone":finished?seemsListed(agent)?"listed":"gone":owner&&started&&starts.get(owner)===started?"listed":writer&&writer!==
owner&&isAlive(writer)?"ending":"gone"}}var markKeyOf=({source,tty})=>tty&&`${source} ${tty}`,replacedAmong=agents=>agents.
filter(({finished,since})=>finished&&agents.some(({opened})=>opened>since));function withoutTwins(agents){let taken=new Set(
agents.filter(({state,finished})=>state&&!finished).map(markKeyOf));return agents.filter(agent=>{let key=markKeyOf(agent);
return agent.state||!key||!taken.has(key)&&taken.add(key)})}var pathOf=(file="")=>join3(statusFolder(process.env),file),seenFileOf=file=>file.replace(/json$/,"seen"),recordFileOf=name9=>/\.(json|seen)$/.
test(name9)?name9.replace(/seen$/,"json"):void 0,writeSeen=({file,since})=>writeFileSync2(pathOf(seenFileOf(file)),`${since}`,
{mode:384});function readNote(name9){let path=pathOf(name9);try{return lstatSync2(path,{throwIfNoEntry:!1})?.isFile()?readFileSync4(
path,"utf8"):""}catch{return""}}function remove(...paths){try{for(let path of paths)rmSync2(path,{force:!0,recursive:!0})}catch{}}
var removeRecord=file=>remove(pathOf(file),pathOf(seenFileOf(file)));function removeOldFolders(){let cache=dirname2(pathOf());
for(let name9 of existsSync3(cache)?readdirSync3(cache):[]){let path=join3(cache,name9);if(!name9.startsWith("dirigo-sta\
tus-")||path===pathOf())continue;let stats=lstatSync2(path,{throwIfNoEntry:!1});stats&&Date.now()-stats.mtimeMs>6048e5&&
remove(path)}}function listFiles(){let names=existsSync3(pathOf())?readdirSync3(pathOf()):[];return[...new Set(names.flatMap(
name9=>recordFileOf(name9)??[]))]}function readFiles(files2){let read2=files2.flatMap(file=>{let record2=readRecord(pathOf(
file));!record2&&!existsSync3(pathOf(file))&&remove(pathOf(seenFileOf(file)));let history=record2?historyOf(file,record2):
[],agent=history.at(-1);return agent&&hasOutcome(agent)&&readNote(seenFileOf(file))===`${agent.since}`&&(agent.seen=!0),
agent?{agent,history}:[]}),lifeOf=judge(read2.map(({agent})=>agent)),readings=new Map;for(let{agent,history}of read2){let life=lifeOf(
agent);life==="gone"?removeRecord(agent.file):readings.set(agent.file,{life,agent,history})}return readings}function readFolder(){removeOldFolders();let agents=[...readFiles(listFiles()).values()].flatMap(({life,agent})=>life===
"listed"?agent:[]),tabs2=new Map;for(let agent of agents){let key=markKeyOf(agent);key&&tabs2.set(key,[...tabs2.get(key)??
[],agent])}let replaced=new Set([...tabs2.values()].flatMap(replacedAmong));for(let{file}of replaced)removeRecord(file);
return agents.filter(agent=>!replaced.has(agent))}var toList=agents=>withoutTwins(agents.toSorted(compareAgents)),listAgents=()=>toList(
readFolder());var replySchema2=object({isFocused:boolean2(),terminal:optional(object({title:string2(),hasShellIntegration:boolean2()}))}),
windowSocket=pid2=>pathOf(`${pid2}.sock`),askWindow=(pid2,request)=>new Promise(resolve7=>{let reply="",socket=connect3(
windowSocket(pid2)).setEncoding("utf8");socket.setTimeout(2e3,()=>socket.destroy()).on("data",text4=>{reply+=text4}).on(
"error",()=>{}).on("close",()=>resolve7(parseJson(replySchema2,reply))).end(JSON.stringify(request))});async function askWindows(request){
let pids=(existsSync4(pathOf())?readdirSync4(pathOf()):[]).flatMap(name9=>/^\d+\.sock$/.test(name9)?Number.parseInt(name9,
10):[]);return(await Promise.all(pids.map(pid2=>isAlive(pid2)?askWindow(pid2,request):rmSync3(windowSocket(pid2),{force:!0})))).
flatMap(reply=>reply||[])}var askOwner=async request=>(await askWindows(request)).find(({terminal})=>terminal),vsCode={placeOf:({
env:env2,tty})=>isVsCode(env2)?`VS Code ${tty.replace("/dev/","")}`:void 0,titleOf:async({tty})=>(await askOwner({tty}))?.
terminal?.title,async focus({tty,env:env2}){let reply=await askOwner({tty,show:!0});if(reply)return!reply.isFocused&&env2.
__CFBundleIdentifier&&await ask("open",["-b",env2.__CFBundleIdentifier]),"tab"},advice:'To let Dirigo go there, run "dir\
igo setup vscode".'};var xdotool=({env:{PATH,DISPLAY,XAUTHORITY}},...args)=>ask("xdotool",args,{PATH,DISPLAY,XAUTHORITY}),isOnlyTab=({holder,
tty})=>holder!==void 0&&processes.children(holder.pid).every(child=>!child.tty||child.tty===tty);async function windowOf2(tab){
if(/^[1-9]\d*$/.test(tab.env.WINDOWID??""))return tab.env.WINDOWID;let found=tab.holder&&await xdotool(tab,"search","--o\
nlyvisible","--pid",`${tab.holder.pid}`);return/^(\d+)\n$/.exec(found??"")?.[1]}var x11={placeOf:({env:env2,holder})=>env2.
DISPLAY&&env2.WINDOWID&&holder?.name||void 0,async titleOf(tab){let window=isOnlyTab(tab)&&await windowOf2(tab);return window?
(await xdotool(tab,"getwindowname",window))?.trimEnd():void 0},async focus(tab){let window=tab.env.DISPLAY&&await windowOf2(
tab);if(!(!window||await xdotool(tab,"windowactivate",window)===void 0))return isOnlyTab(tab)?"tab":"window"},advice:"To\
 let Dirigo go there, install xdotool."};var listSchema2=array(object({pane_id:number2(),title:string2(),tty_name:nullish2(string2())})),cli=({env:{PATH,WEZTERM_UNIX_SOCKET}},...args)=>ask(
"wezterm",["cli","--no-auto-start",...args],{PATH,WEZTERM_UNIX_SOCKET}),paneOf2=async tab=>parseJson(listSchema2,await cli(
tab,"list","--format","json")??"")?.find(pane=>pane.tty_name===tab.tty),wezterm={placeOf:({env:env2})=>env2.WEZTERM_PANE&&
`WezTerm ${env2.WEZTERM_PANE}`,titleOf:async tab=>(await paneOf2(tab))?.title,async focus(tab){let pane=await paneOf2(tab);
if(!(!pane||await cli(tab,"activate-pane","--pane-id",`${pane.pane_id}`)===void 0))return await(process.platform==="darw\
in"?ask("open",["-b","com.github.wez.wezterm"]):x11.focus(tab)),"tab"}};var TERMINALS=[screen,kitty,wezterm,iterm,appleTerminal,ghostty,vsCode,x11],terminalOf=tab=>TERMINALS.find(terminal=>terminal.
placeOf(tab));function placeOf2(tab){let{TERM_PROGRAM,SSH_TTY}=tab.env,name9=(SSH_TTY===tab.tty?"ssh":TERM_PROGRAM)??(tab.
holder?.name==="node"?void 0:tab.holder?.name);return terminalOf(tab)?.placeOf(tab)??[name9,tab.tty.replace("/dev/","")].
filter(Boolean).join(" ")}import{basename as basename2}from"node:path";var OF_ONE_TAB=["KITTY_WINDOW_ID","WEZTERM_PANE","STY","WINDOWID","ITERM_SESSION_ID"];function ownOf(env2={},inherited={}){
let isOwnKitty=env2.KITTY_PID!==inherited.KITTY_PID,stale=OF_ONE_TAB.filter(name9=>env2[name9]===inherited[name9]&&!(name9===
"KITTY_WINDOW_ID"&&isOwnKitty));return Object.fromEntries(Object.entries(env2).filter(([name9])=>!stale.includes(name9)))}
function tabsOf(wanted){let all2=wanted.length>0?processes.list():[],byPid=new Map(all2.map(info=>[info.pid,info])),byTty=new Map(
all2.map(info=>[info.tty,info])),found=wanted.map(({owner=0,tty})=>{let own2=byPid.get(owner),info=!tty||own2?.tty===tty?
own2:byTty.get(tty);if(!info?.tty)return;let pids2=[],holder=info;for(;holder?.tty===info.tty;holder=byPid.get(holder.parent))
pids2.push(holder.pid);return{pid:info.pid,tty:info.tty,pids:pids2,holder}}),pids=new Set(found.flatMap(tab=>tab?[tab.pid,
tab.holder?.pid??tab.pid]:[])),envs2=processes.envs([...pids]);return found.map(tab=>{if(!tab)return;let{pid:pid2,tty,pids:pids2,
holder}=tab,name9=basename2(holder?.argv[0]??"").replace(/:$/,"");return{tty,pids:pids2,env:ownOf(envs2.get(pid2),holder&&
envs2.get(holder.pid)),holder:holder&&{pid:holder.pid,name:name9}}})}var tabOf=(owner,tty)=>tabsOf([{owner,tty}])[0];async function tmux({socket="",owner},...args){let all2=["-u","-S",socket,...args],answer=await ask("tmux",all2);if(answer!==
void 0||!owner)return answer;let{PATH}=processes.env(owner)??{};return PATH&&PATH!==process.env.PATH?ask("tmux",all2,{PATH}):
void 0}async function rowsOf(agent,command4,fields){return(await tmux(agent,...command4,"-F",fields.map(field=>`#{${field}\
}`).join("	"))??"").split(`
`).flatMap(line=>line?[line.split("	")]:[])}async function panesOf(agent){let rows=await rowsOf(agent,["list-panes","-a"],
["pane_id","?#{==:#{pane_title},#{host}},,#{pane_title}","?session_group,#{session_group},#{session_name}","window_index",
"?#{==:#{window_panes},1},,.#{pane_index}","?automatic-rename,, #{window_name}"]);return new Map(rows.reverse().map(([id2="",
title9="",session,...rest])=>[id2,{title:title9,place:`${session}:${rest.join("")}`}]))}async function clientsOf(agent){
return(await rowsOf(agent,["list-clients"],["client_activity","client_name","client_pid","session_id","pane_id","W:#{P:#\
{pane_id} }","?#{m:*focused*,#{client_flags}},#{?window_zoomed_flag,#{pane_id},#{P:#{pane_id} }},"])).sort(([a],[b])=>Number(
b)-Number(a)).map(([,name9="",pid2,session="",pane="",all2="",panes=""])=>({name:name9,pid:Number(pid2),session,pane,panes:all2.
match(/%\d+/g)??[],inView:panes.match(/%\d+/g)??[]}))}async function isInView(agent){let{socket,pane}=agent;return!!(socket&&
pane)&&(await clientsOf(agent)).some(({inView})=>inView.includes(`${pane}`))}async function showPane(agent,name9){let[clients,
panes]=await Promise.all([clientsOf(agent),rowsOf(agent,["list-panes","-a"],["pane_id","session_id","window_id","session\
_attached"])]),links=panes.filter(([id2])=>id2===agent.pane),linkOf=client2=>links.find(([,session2])=>session2===client2?.
session),client=clients.find(one=>one.name===name9)??clients.find(linkOf)??clients[0],[pane,session,window]=linkOf(client)??
links.find(([,,,attached])=>attached==="0")??links[0]??[];if(!pane)return;let target=`${session}:${window}.${pane}`,command4=client?
["switch-client","-c",client.name,"-t",target]:["select-window","-t",target,";","select-pane","-t",target];return await tmux(
agent,...command4)===void 0?void 0:client}async function markPaneSeen(agent){let{socket,pane,source}=agent;!socket||!pane||!/^%\d+$/.test(pane)||await seeMark(async args=>await tmux(
agent,...args)??"",pane,source)}var tabs=new Map,MAX_TABS=1e3,keyOf2=({file,opened})=>`${file} ${opened}`;function findTabs(agents){tabs.size>MAX_TABS&&
tabs.clear();let unknown2=agents.filter(agent=>agent.tty&&!agent.pane&&!tabs.has(keyOf2(agent))),found=tabsOf(unknown2);
for(let[index,agent]of unknown2.entries())tabs.set(keyOf2(agent),found[index])}async function askTerminal(agent){let{tty,
name:name9,finished}=agent,tab=tabs.get(keyOf2(agent));return tab?{place:placeOf2(tab),title:name9||finished?void 0:await terminalOf(
tab)?.titleOf?.(tab)}:{place:tty?.replace("/dev/","")}}function describeAgents(agents){let servers=new Map;async function askTmux(agent,pane){
let{socket}=agent;return socket&&!servers.has(socket)&&servers.set(socket,panesOf(agent)),(await servers.get(socket??""))?.
get(pane)??{place:pane}}return findTabs(agents),Promise.all(agents.map(async agent=>{let{title:title9,place}=await(agent.
pane?askTmux(agent,agent.pane):askTerminal(agent)),name9=agent.name??(title9&&!agent.finished&&!agent.gone?nameOf2(title9):
void 0);return{...agent,name:name9,place,branch:agent.cwd&&await branchOf(agent.cwd)}}))}async function markSeen(agents){let outcomes=agents.filter(agent=>hasOutcome(agent)&&!agent.seen);for(let agent of outcomes)
writeSeen(agent);for(let agent of outcomes)await markPaneSeen(agent)}async function focusTab(tab,note2){if(!tab)return"";let terminal=terminalOf(tab),mayHaveWindow=terminal!==x11&&!tab.env.
STY,reached=await terminal?.focus(tab)??(mayHaveWindow?await x11.focus(tab):void 0);if(typeof reached=="object"){let problem=await focusAround(
"screen",reached.client,note2);return problem&&void note2(problem)}if(reached!=="tab")return terminal===x11&&reached?"":
terminal?.advice??""}async function focusAround(multiplexer,client,note2){let tab=tabOf(client),advice2=await focusTab(tab,
note2);if(advice2!==void 0)return plain(`${multiplexer} now shows it in ${tab?placeOf2(tab):"its terminal"}. ${advice2}`.
trim())}async function focusPane(agent,from,note2){let own2=from&&from.socket===agent.socket?from.client:void 0,client=await showPane(
agent,own2);if(!client)return'No terminal is attached to that tmux. Run "tmux attach".';if(client.name===own2)return;let problem=await focusAround(
"tmux",client.pid,note2);return problem&&client.inView.length>0?void note2(problem):problem}async function goTo(agent,from,note2=()=>{}){
let{socket,pane,tty,owner}=agent,advice2=await(socket&&pane?focusPane(agent,from,note2):focusTab(tty?tabOf(owner,tty):void 0,
note2));if(advice2===void 0)return void await markSeen([agent]);let[{source,name:name9,place,cwd}=agent]=await describeAgents(
[agent]),folder=cwd?` It works in ${shortFolder(cwd)}.`:"",where=place?`is in ${name9?`the tab "${name9}", in `:""}${place}\
.`:"has no terminal.";return plain(`${source} ${where}${folder} ${advice2}`.trim())}var stopSchema=object({id:string2(),state:_enum(STATES),since:number2()});import{execFile as execFile3}from"node:child_process";import{realpathSync}from"node:fs";import{dirname as dirname3,join as join4}from"node:path";
import{promisify}from"node:util";var NOTIFIER=process.platform==="darwin"?"osascript":"notify-send",APPLESCRIPT=["on run argv","display notification (ite\
m 2 of argv) with title (item 1 of argv)","end run"],escapeBody=text4=>text4.replaceAll("\\","\\\\").replaceAll("&","&am\
p;").replaceAll("<","&lt;").replaceAll(">","&gt;"),quote=word2=>`'${word2.replaceAll("'","'\\''")}'`;function notifiersOf(platform,{
title:title9,body},jump){return platform==="darwin"?[["terminal-notifier",...["-title",`\\${title9}`,"-message",`\\${body||
" "}`],"-execute",jump.map(quote).join(" ")],["osascript",...APPLESCRIPT.flatMap(line=>["-e",line]),"--",title9,body]]:[
["--action=default=Show"],[]].map(action2=>["notify-send","--app-name=Dirigo",...action2,"--",title9,escapeBody(body)])}
async function notifyDesktop(agent,signal,env2=process.env){let dirigo2=join4(dirname3(realpathSync(process.argv[1]??".")),
"dirigo.js"),jump=[...process.env.XDG_CACHE_HOME?["env",`XDG_CACHE_HOME=${process.env.XDG_CACHE_HOME}`]:[],process.execPath,
dirigo2,"jump","--",agent.id],failure2="";for(let[program9="",...args]of notifiersOf(process.platform,bannerOf(agent),jump)){
let running=promisify(execFile3)(program9,args,{env:{...env2},timeout:36e5,killSignal:"SIGINT"}),withdraw=()=>running.child.
kill("SIGINT");signal?.addEventListener("abort",withdraw);let{stdout,stderr,code,killed}=await running.catch(error2=>error2);
signal?.removeEventListener("abort",withdraw);let now=stdout?.trim()==="default"&&listAgents().find(({id:id2})=>id2===agent.
id);if(now&&await goTo(now),code===void 0||killed)return;failure2=`${program9} failed: ${stderr?.trim()||code}`}throw new Error(
failure2)}var when=(condition,then,otherwise="")=>`#{?${condition},${then},${otherwise}}`,not=condition=>when(condition,"","1"),all=(...conditions)=>conditions.
reduceRight((then,condition)=>when(condition,then),"1");var equals=(a,b)=>`#{==:${a},${b}}`;var matches=(glob,text4)=>`#{m:${glob},${text4}}`,isOneOf=(patterns,text4)=>`#{m/r:^(${patterns.join("|")})$,${text4}}`;var quote2=word2=>/^[\w@-]+$/.test(word2)?word2:`"${word2.replace(/["$\\]/g,"\\$&")}"`,command2=(...words)=>words.map(quote2).
join(" "),sequence=(...commands4)=>commands4.join(" ; ");var action=(...words)=>["sh","#{q:@dirigo_script}",...words].join(" ");import{basename as basename3}from"node:path";var SHELLS="sh bash zsh fish dash ksh mksh csh tcsh nu xonsh elvish pwsh".split(" "),SSH_CLIENTS=["ssh","autossh"];var CONTAINER_CLIENTS="docker podman nerdctl kubectl oc".split(" "),MULTIPLEXERS=["tmux","screen","zellij"],TERMINALS2=[
...MULTIPLEXERS,"mosh","et","telnet"],nameOf3=([program9=""])=>basename3(program9).replace(/^-/,""),isPrompt=argv=>SHELLS.
includes(nameOf3(argv))&&argv.slice(1).every(word2=>word2.startsWith("-")),isConnection=argv=>[...SSH_CLIENTS,...CONTAINER_CLIENTS,
...TERMINALS2].includes(nameOf3(argv)),isMultiplexer=argv=>MULTIPLEXERS.includes(nameOf3(argv)),cliOf=(argv,clis)=>clis.
find(({program:program9})=>program9===nameOf3(argv));var isLive2=activity=>activity!==void 0&&!isOutcome(activity),fieldOf=(report,key)=>report.split(":").findLast(pair=>pair.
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
ended.state==="interrupted"&&!isLive2(shown)?shown:ended}return{readOwn(report,now){let[state,id2]=[fieldOf(report,"stat\
e"),fieldOf(report,"id")],isOwn2=fieldOf(report,"app")===app&&!id2?.startsWith("dirigo/")&&!fieldOf(report,"dirigo");if(state===
"clear"&&!id2&&phase==="own"&&leave("exited"),!isOwn2&&state!=="clear")return!1;let before=own2.mark;return own2.osc(7501,
report),isOwn2&&(own2.mark||!plugin||phase==="exited")&&(phase="own"),own2.mark?.state!==before?.state&&onOwnChange(before,
own2.mark,now),isOwn2&&!id2&&state!=="working"&&(firstIdleAt??=state==="idle"?now:0),isOwn2&&state!=="clear"},readPlugin(mark){
!mark&&phase==="own"&&leave("plugin"),phase==="exited"&&!isOutcome(mark)&&(phase="plugin"),isLive2(mark)&&(isStarting=!1),
hasPlugin||=mark!==void 0,plugin=mark},end:()=>leave(phase==="plugin"?"plugin":"exited"),followsPlugin:()=>phase==="plug\
in",activity(shown){let{mark}=own2;return mark?.state==="waiting"?{state:"waiting",reason:mark.reason}:mark?.state==="ru\
nning"?isStarting?void 0:running(shown):outcome&&afterTurn(outcome,shown)}}}function mostUrgent2(items){let lastIn=wanted=>items.findLast(({state})=>state===wanted);return lastIn("waiting")??lastIn(
"running")??items.at(-1)}var isFromDirigo=(code,data)=>code===777?data.startsWith("notify;dirigo.activity;"):code===7501&&
/:(id=dirigo\/|dirigo=)/.test(data),isExitReport=(code,data)=>code===7501&&/^state=clear(?!.*:id=)/.test(data),repeats=(last,next)=>last?.
state===next?.state&&(last?.via!==next?.via||next?.via==="merged");function createReceiver(clock2,clis,{show,reply}){let lacksBanner=source=>clis.
find(({name:name9})=>name9===source)?.traitsOf("interactive").wantsBanner,records=new Map,mergers=new Map(clis.flatMap(({
name:name9,ownStatus:ownStatus2})=>ownStatus2?[[name9,createMerger(ownStatus2)]]:[])),sources=new Map,changed=new Set,isSettled=!1,
hasPlugin=!1;function holdOf2({state,via},last){return state!=="running"||!last||last.state==="running"?isSettled?0:void 0:
via==="packet"?last.via==="program-status"&&!hasPlugin?500:0:!isSettled&&!isOutcome(last)?300:0}function openSource(source){
let entry={settler:createSettler(clock2,activity=>{let next=activity&&{...activity,holdMs:0};repeats(entry.shown,next)||
show(source,next),entry.shown=next}),shown:void 0};return entry}let markOf=source=>mostUrgent2([...records.values()].filter(
record2=>record2.source===source));function wanted(source,last){let merger=mergers.get(source);if(merger&&!merger.followsPlugin()){
let activity=merger.activity(last);return activity&&{...activity,via:"merged",wantsBanner:lacksBanner(source)}}let mark=markOf(
source);if(!mark)return;let{state,reason,message,via,notify}=mark,wantsBanner=via==="packet"?notify:lacksBanner(source);
return{state,reason,message,via,wantsBanner,holdMs:holdOf2(mark,last)}}function update(source){let entry=sources.get(source)??
openSource(source),next=wanted(source,entry.shown);next?sources.set(source,entry):sources.delete(source),entry.settler.propose(
next)}function onChange({type,state,...rest}){let{source,id:id2=""}=rest;records.delete(`${source} ${id2}`),state!=="cle\
ared"&&records.set(`${source} ${id2}`,{...rest,state}),changed.add(source)}function applyChanges(){for(let source of changed)
mergers.get(source)?.readPlugin(markOf(source)),update(source);changed.clear()}let tracker=createTracker(event=>{event.type===
"query"?reply?.(event.reply):event.type==="change"&&onChange(event)});function endMergers(){for(let[source,merger]of mergers)
merger.end(),update(source)}return{osc(code,data){isSettled=isFromDirigo(code,data);for(let[source,merger]of code===7501?
mergers:[]){let isOwn2=merger.readOwn(data,clock2.now());if(update(source),isOwn2)return!0}code===133&&/^A(;|$)/.test(data)&&
endMergers();let isTaken=tracker.osc(code,data);return applyChanges(),isTaken&&(hasPlugin=code===777||hasPlugin&&!isExitReport(
code,data)),isTaken},reset(){endMergers(),tracker.reset(),applyChanges()},end(){endMergers(),tracker.end(),applyChanges();
for(let{settler}of sources.values())settler.flush()}}}var SILENT="cat tail less more man git tig lazygit vi vim nvim nano emacs hx top htop btop watch fzf".split(" "),IS_SHELL=isOneOf(
[...SHELLS,"tmux",""],"#{pane_current_command}"),READS_ALL=equals("#{@dirigo_read}","all"),IS_OFF=equals("#{@dirigo_read\
}","off"),CAN_READ=all(not("pane_pipe"),not("pane_dead"),"@dirigo_script",not("@dirigo_fault"),not(IS_OFF)),IS_UNREAD_SHELL=all(
CAN_READ,IS_SHELL),isSkipped2=clis=>isOneOf([...SILENT,...clis.flatMap(({ownStatus:ownStatus2,program:program9})=>ownStatus2?
[]:program9)],"#{pane_current_command}"),VARIABLES=["PATH","DIRIGO_LOG","XDG_CACHE_HOME","XDG_DATA_HOME"].map(name9=>`${name9}\
=#{q:${name9}}`).join(" "),PIPE=`${VARIABLES} TMUX=#{q:socket_path},#{pid},0 exec ${action("copy","#{pane_id}","#{@dirig\
o_piped}")}`;function startPipe(...target){let start=sequence(command2("set","-gF","@dirigo_pipes","#{e|+:0#{@dirigo_pip\
es},1}"),command2("set","-pF",...target,"@dirigo_piped","#{@dirigo_pipes}"),command2("pipe-pane","-O",...target,PIPE));return command2(
"if","-F",...target,CAN_READ,start)}var readPaneCommand=pane=>startPipe("-t",pane);var NEW_PANE_HOOKS=[0,1,2,3].map(index=>`#{session-created[${index}]}#{window-linked[${index}]}`),USER_PIPES_NEW_PANES=matches(
"*pipe-pane*",NEW_PANE_HOOKS.join(""));import{existsSync as existsSync5,statSync as statSync5}from"node:fs";import{setTimeout as sleep2}from"node:timers/promises";var DEAD_GRACE_MS={live:500,outcome:2e3},RECLAIM_MS=3e3,IDLE_MS=5e3,RECORD_WAIT_MS={step:100,longest:1e3},SAME_TURN_MS=3e3;async function listMarks({tmux:tmux2}){let printed=await tmux2(["list-panes","-aF",`#{pane_id}:#{?@dirigo_script,${MARKS}\
,}`]);return[...new Map([...printed.matchAll(/^(%\d+):(.*)$/gm)].map(([,pane="",text4=""])=>[pane,text4]))].flatMap(([pane,
text4])=>parseMarks(text4).map(mark=>({...mark,pane})))}async function agentOf({socket},{pane,source,state},isWanted=()=>!0){
for(let waited=0;waited<RECORD_WAIT_MS.longest;waited+=RECORD_WAIT_MS.step){let found=listAgents().filter(agent=>agent.socket===
socket&&agent.pane===pane).find(agent=>agent.source===source&&agent.state===state&&isWanted(agent));if(found)return found;
await sleep2(RECORD_WAIT_MS.step)}}var BANNERS=[[/kitty/i,"99"],[/foot|rxvt|konsole/i,"777"],[/iterm|wezterm|ghostty|warp/i,"9"]];function routeOf(setting,names,env2){
if(setting!=="on")return{desktop:!1,osc:setting};let isVte=/VTE/.test(names)||!!env2.VTE_VERSION,known=[names,isVte?"":`${env2.
TERM_PROGRAM} ${env2.LC_TERMINAL} ${env2.KONSOLE_VERSION&&"konsole"}`].map(text4=>BANNERS.find(([pattern])=>pattern.test(
text4))?.[1]).find(Boolean);if(known)return{desktop:!1,osc:known};let desktop=!env2.SSH_CONNECTION&&!env2.SSH_TTY;return/^(linux|dumb) /.
test(names)?{desktop}:{desktop,osc:isVte?"777":"9"}}function sequenceOf2(osc,{title:title9,body}){let text4=[title9,body].
filter(Boolean).join(": ").replaceAll(";",",");return osc==="9"?`\x1B]9;Dirigo: ${text4}\x07`:osc==="99"?`\x1B]99;;Dirigo: ${text4}\
\x1B\\`:`\x1B]777;notify;Dirigo;${text4}\x07`}function createBanners(server){let{socket,tmux:tmux2,log}=server,shown=new Map;
async function lastClient(){let format=`#{?client_control_mode,,${["client_activity","client_pid","client_tty","@dirigo_\
notify","client_termname","client_termtype"].map(name9=>`#{${name9}}`).join(" ")}}`,rows=[...(await tmux2(["list-clients",
"-F",format])).matchAll(/^(\d+) (\d+) (\S+) (\S+) (.*)$/gm)],[,,pid2,tty="",setting="",names=""]=rows.sort((a,b)=>Number(
a[1])-Number(b[1])).at(-1)??[];return pid2?{tty,setting,names,env:processes.env(Number(pid2))??{}}:void 0}async function onDesktop(news,agent,env2){
let controller=new AbortController;shown.set(news,controller);try{return await notifyDesktop(agent,controller.signal,{...process.
env,...env2}),!0}catch(error2){return log(`no desktop notification: ${error2}`),controller.signal.aborted}finally{shown.
delete(news)}}return{async raise(news){if(!deservesBanner(news)||await isInView({socket,pane:news.pane}))return;let client=await lastClient();
if(!client)return;let unlisted={...news,socket,id:news.source,file:"",since:Date.now(),opened:Date.now()},[agent=unlisted]=await describeAgents(
[await agentOf(server,news)??unlisted]),{desktop,osc}=routeOf(client.setting,client.names,client.env);desktop&&await onDesktop(
news,agent,client.env)||osc&&await attachedTerminals(log).write(client.tty,sequenceOf2(osc,bannerOf(agent)))},withdrawAllBut(marks){
for(let[{pane,source,state},controller]of shown){let mark=marks.find(one=>one.pane===pane&&one.source===source);(mark?.state!==
state||mark.seen)&&controller.abort()}}}}import{constants as constants3,openSync as openSync2,rmSync as rmSync4}from"node:fs";import{Socket}from"node:net";import{basename as basename4}from"node:path";var withoutInterpreter=argv=>/^(node|bun|sh|bash)$/.test(basename4(argv[0]??""))?argv.slice(1):argv;function jobOf(foreground,clis){
for(let{pid:pid2,argv}of foreground){if(isConnection(argv))return{pid:pid2,kind:"connection",isMultiplexer:isMultiplexer(
argv)};let command4=withoutInterpreter(argv),cli2=cliOf(command4,clis);if(!cli2)continue;return{pid:foreground.find(other=>cliOf(
other.argv,clis)===cli2)?.pid??pid2,kind:"program",cli:cli2,isInteractive:cli2.modeOf(command4.slice(1))==="interactive"}}
let program9=foreground.find(({argv})=>!isPrompt(argv));return program9?{pid:program9.pid,kind:"program"}:foreground[0]&&
{pid:foreground[0].pid,kind:"prompt"}}async function factsOf({tmux:tmux2,clis},pane){let format=["#{pane_id}","#{pane_tt\
y}",isSkipped2(clis),"#{@dirigo_read}","#{?@dirigo_piped,,#{pane_pipe}}","#{@dirigo_relayed}"].join(":"),printed=await tmux2(
batch([["display","-pt",pane,format],["list-clients","-F","#{client_tty}"]])),[facts="",...clients]=printed.split(`
`),[id2,tty="",skipped,setting,taken,relayed=""]=facts.split(":"),job=id2===pane&&tty&&!clients.includes(tty)?jobOf(await processes.
inForeground(tty),clis):void 0,needsReading=setting==="all"||job!==void 0&&job.kind!=="prompt"&&skipped!=="1",[pid2,...sources]=relayed.
split(" ");return{job,needsReading,isTaken:taken==="1",relayed:Number(pid2)===job?.pid?sources:[]}}import{setTimeout as sleep3}from"node:timers/promises";var MAX_SOURCES=16,isClear=data=>/(^|:)state=(clear|idle)|"operation":"clear"/.test(data);function openMarks({tmux:tmux2,
clis,log},pane,job,relayed){let{TMUX,PATH}=process.env,env2={...process.env,...processes.env(job.pid),TMUX,PATH,TMUX_PANE:pane},
host={clock,log,write(){},async tmux(args){let printed=await tmux2(args);return log(`write tmux ${args.join(" ")}`),printed},
attached:attachedTerminals(log),place:()=>placeOf(job.pid),records:job.isMultiplexer?void 0:recordsOf(env2)},isLeftToPlugin=job.
cli!==void 0&&(!job.cli.ownStatus||!!env2.DIRIGO_OUTPUTS?.trim()),sources=new Map,hasLocalPlugin=!1;function openSource(source,left){
let agent={source,pid:job.pid,env:env2,record:{pane}},entry={agent,reporter:createReporter(agent,host,{shown:left})};return sources.
set(source,entry),guard(log,()=>tmux2(["set","-pqt",pane,"@dirigo_relayed",[job.pid,...sources.keys()].join(" ")])),entry}
let inherited=new Set(relayed);for(let source of inherited)openSource(source,UNKNOWN_MARK);job.cli&&!isLeftToPlugin&&job.
isInteractive&&!sources.has(job.cli.name)&&openSource(job.cli.name);function clearInherited(){for(let source of inherited)
sources.get(source)?.reporter.report(void 0);inherited.clear()}let receiver=createReceiver(clock,clis,{show(source,shown){
!sources.has(source)&&sources.size<MAX_SOURCES&&openSource(source);let entry=sources.get(source);if(!entry)return log(`i\
gnored ${source}: one job can have ${MAX_SOURCES} sources`);inherited.delete(source),entry.shown=shown,entry.agent.wantsBanner=
shown?.wantsBanner,entry.reporter.report(shown)}}),outlivesJob=(source,shown)=>job.kind!=="connection"&&shown?.via==="pr\
ogram-status"&&isOutcome(shown)&&!clis.some(({name:name9})=>name9===source);return{job,isShowing:()=>[...sources.values()].
some(({shown})=>shown),read(code,data){isLeftToPlugin||(hasLocalPlugin||=job.cli!==void 0&&isFromDirigo(code,data),receiver.
osc(code,data),isClear(data)&&clearInherited())},reset(){receiver.reset(),clearInherited()},async close(){let closing=hasLocalPlugin&&
processes.exists(job.pid)?[...sources.values()].map(({reporter})=>reporter.close({keep:"all"})):[];receiver.end();for(let[
source,{reporter,shown}]of sources)closing.push(reporter.close(outlivesJob(source,shown)?{keep:"outcome"}:{}));await Promise.
all(closing),sources.size>0&&await tmux2(["set","-pqut",pane,"@dirigo_relayed"])}}}var CODES=[133,777,7501],MAX_QUEUED=256;function readPane(server,pane,number3){let{tmux:tmux2,log}=server,queue=[],marks,
lookedUpAt=0,checking,leaving,isClosed=!1,last=Promise.resolve(),step=run2=>(last=last.then(()=>guard(log,run2)),last),closePipe=()=>tmux2(
["if","-Ft",pane,`#{==:#{@dirigo_piped},${number3}}`,`pipe-pane -t ${pane}`]);function flush(){for(let read2 of queue.splice(
0))marks&&read2(marks)}async function ask3(){for(;!isClosed;){let facts=await factsOf(server,pane).catch(error2=>log(`ca\
nnot find the job: ${error2}`));if(facts)return facts;await sleep3(1e3)}}let closeMarks=()=>Promise.race([marks?.close(),
sleep3(1e3)]);async function lookUp(){let facts=await ask3();if(!facts)return!0;let{job}=facts;return(job?.pid!==marks?.
job.pid||job?.kind!==marks?.job.kind)&&(marks&&(!job||job.kind==="prompt")&&flush(),await closeMarks(),log(`job ${job?`${job.
kind} ${job.pid}`:"none"}`),marks=job&&openMarks(server,pane,job,facts.relayed)),facts.needsReading}async function update(){
isClosed||await lookUp()||(leaving??=setTimeout(step,2e3,async()=>{leaving=void 0,!isClosed&&!await lookUp()&&await closePipe()}))}
async function readBatch(){let isDue=!marks?.isShowing()&&Date.now()-lookedUpAt>1e3;(!marks||marks.job.kind==="prompt"||
!processes.exists(marks.job.pid)||isDue)&&(lookedUpAt=Date.now(),await guard(log,update)),flush(),await sleep3(25)}function enqueue(read2){
let length=queue.push(read2);length>MAX_QUEUED?queue.shift():length===1&&step(readBatch)}function checkJob(){checking=void 0,
marks&&!processes.exists(marks.job.pid)&&step(update)}let scanner=createScanner({codes:CODES,osc(code,data){(code!==777||
isFromDirigo(code,data))&&enqueue(current=>current.read(code,data))},reset:()=>enqueue(current=>current.reset())});return step(
update),{write(bytes){scanner.write(bytes),checking??=setTimeout(checkJob,100)},checkJob,close(){return isClosed=!0,clearTimeout(
checking),clearTimeout(leaving),step(async()=>{await closeMarks(),marks=void 0,await closePipe()})}}}var buffer=Buffer.alloc(64*1024);function createReader(server){let pipes=new Map,lent=new Map;async function probe(pane){
let{needsReading,isTaken}=await factsOf(server,pane).finally(()=>{clearTimeout(lent.get(pane)),lent.delete(pane)});if(!needsReading)
return;if(!isTaken)return void await server.tmux(["if","-F","1",readPaneCommand(pane)]);let retry=()=>guard(server.log,()=>probe(
pane));lent.set(pane,setTimeout(retry,RECLAIM_MS))}function open({pane,number:number3,writer,path}){if(pipes.has(path))return;
let log=createLog(process.env.DIRIGO_LOG,`reader[${pane}]`),fd=openSync2(path,constants3.O_RDONLY|constants3.O_NONBLOCK),
reading=readPane({...server,log},pane,number3),onread={buffer,callback:length=>reading.write(buffer.subarray(0,length))},
pipe2=new Socket({fd,writable:!1,onread});pipe2.on("error",error2=>log(`error: ${error2}`)).resume(),pipe2.on("close",async()=>{
rmSync4(path,{force:!0}),await reading.close(),await guard(log,()=>probe(pane)),pipes.delete(path)});let wasGone=!1;pipes.
set(path,()=>{wasGone&&pipe2.destroy(),wasGone=!processes.exists(writer),reading.checkJob()})}return{open,probe,async probeAll(){
let panes=await server.tmux(["list-panes","-aF",`#{?${IS_UNREAD_SHELL},#{pane_id},}`]);for(let pane of new Set(panes.match(
/%\d+/g)))await probe(pane)},tick(){for(let check of pipes.values())check()},isBusy:()=>pipes.size+lent.size>0}}import{readdirSync as readdirSync5,rmdirSync,rmSync as rmSync5,writeFileSync as writeFileSync3}from"node:fs";import{join as join5}from"node:path";var PID_FILE="pid";function parseRequest(folder,name9){let[type,pane="",detail="",pid2,...rest]=name9.split(".");if(type===
"look"||type==="loaded")return{type};if(!/^%\d+$/.test(pane))return;if(type==="probe")return{type,pane};if(type==="pipe")
return{type,pane,number:detail,writer:Number(pid2),path:join5(folder,name9)};let state=STATES.find(known=>known===detail);
return type==="banner"&&state?{type,pane,state,source:rest.join(".")}:void 0}function serve(folder,handle){function scan(){
for(let name9 of readdirSync5(folder)){if(name9===PID_FILE)continue;let request=parseRequest(folder,name9);request?.type!==
"pipe"&&rmSync5(join5(folder,name9),{force:!0}),request&&handle(request)}}function open(){writeFileSync3(join5(folder,PID_FILE),
`${process.pid} ${process.ppid}
`),scan()}return process.on("SIGURG",scan),open(),{close(){rmSync5(join5(folder,PID_FILE),{force:!0});try{rmdirSync(folder)}catch(error2){
return error2.code==="ENOENT"?!0:(open(),!1)}return!0}}}var keyOf3=({pane,source,state,since})=>`${pane} ${source} ${state} ${since}`;function createSeenNoter(server){let noted=new Set;
async function note2(mark){let agent=await agentOf(server,mark,({since})=>Math.abs(since-mark.since*1e3)<SAME_TURN_MS);agent&&
await markSeen([agent])}return marks=>{let seen=marks.filter(mark=>mark.seen),fresh=seen.filter(mark=>!noted.has(keyOf3(
mark)));return noted=new Set(seen.map(keyOf3)),Promise.all(fresh.map(note2))}}import{execFile as execFile4}from"node:child_process";import{promisify as promisify2}from"node:util";var MAX_OUTPUT_BYTES2=64*
1024*1024;function serverOf(clis,log){let[,socket="",pid2]=/^(.*),(\d+),[^,]*$/.exec(process.env.TMUX??"")??[],tmux2=async args=>(await promisify2(
execFile4)("tmux",args,{maxBuffer:MAX_OUTPUT_BYTES2})).stdout;return{socket,pid:Number(pid2),tmux:tmux2,clis,log}}import{setTimeout as sleep4}from"node:timers/promises";function compare({pane,sent},clients){let showing=clients.filter(({panes})=>panes.includes(pane)),kept=sent.terminals.filter(
({pid:pid2})=>showing.some(client=>client.pid===pid2));return{kept,left:sent.terminals.filter(terminal=>!kept.includes(terminal)),
joined:showing.filter(({pid:pid2})=>!kept.some(terminal=>terminal.pid===pid2))}}async function readNotes({tmux:tmux2}){let{
clients,printed}=await listClients(tmux2,["show","-s"],["list-panes","-aF","pane #{pane_id}"]);return{clients,notes:parseSent(
printed),isOpen:pane=>printed.includes(`pane ${pane}
`)}}async function replaceNote({tmux:tmux2},{option,text:text4},sent){let replace2=script([storeSent(option,sent),["disp\
lay","-p","stored"]]);return(await tmux2(["if","-F",`#{==:#{${option}},${text4}}`,replace2])).includes("stored")}async function write({
log},{pane,source},terminals,activity){let agent={source,env:{TMUX:process.env.TMUX,TMUX_PANE:pane}},writes=terminals.map(
({tty,outputs})=>{let sequences=outputs.map(name9=>(name9==="packet"?packetOf:programStatusOf)(agent,activity));return attachedTerminals(
log).write(tty,sequences.join("")).catch(error2=>log(`cannot write to ${tty}: ${error2}`))});await Promise.race([Promise.
all(writes),sleep4(1e3)])}var terminalOf2=({pid:pid2,tty,term})=>({pid:pid2,tty,outputs:outputsOfClient({...processes.env(
pid2),TERM:term})});async function bringUpToDate(server,note2,terminals){await write(server,note2,terminals,note2.sent.activity);
let latest=(await readNotes(server)).notes.find(({option})=>option===note2.option);latest?JSON.stringify(latest.sent.activity)!==
JSON.stringify(note2.sent.activity)&&await bringUpToDate(server,latest,terminals):await write(server,note2,terminals)}async function syncTerminals(server,forgetsDetached){
let{clients,notes,isOpen}=await readNotes(server),changes=notes.map(note2=>({note:note2,...compare(note2,clients)})),isAttached=({
pid:pid2})=>clients.some(client=>client.pid===pid2),due=[],wasOvertaken=!1;for(let{note:note2,kept,left,joined}of changes){
if(isOpen(note2.pane)&&left.length+joined.length===0)continue;let added=joined.map(terminalOf2);await replaceNote(server,
note2,isOpen(note2.pane)?{...note2.sent,terminals:[...kept,...added]}:void 0)?(await write(server,note2,forgetsDetached?
left.filter(isAttached):left),added.length>0&&due.push([note2,added])):wasOvertaken=!0}for(let[note2,added]of due)await bringUpToDate(
server,note2,added);wasOvertaken&&await syncTerminals(server,forgetsDetached)}async function clearTerminals(server,pane,source){
let note2=(await readNotes(server)).notes.find(one=>one.pane===pane&&one.source===source);note2&&await replaceNote(server,
note2,void 0)&&await write(server,note2,note2.sent.terminals)}function createSweeper(server){let followed=[],deaths=new Map;function isOver({pid:pid2=0,state}){if(processes.exists(pid2))
return!1;let death=deaths.get(pid2)??performance.now();return deaths.set(pid2,death),performance.now()-death>=DEAD_GRACE_MS[isOutcome(
{state})?"outcome":"live"]}async function remove2({pane,source,state,pid:pid2}){let wasThere=!1;await editorOf(server.tmux,
pane)(present=>{let marks=present.filter(mark=>mark.source!==source||mark.pid!==pid2||mark.state!==state);return wasThere=
marks.length<present.length,{marks}}),wasThere&&await clearTerminals(server,pane,source)}return{follow(marks){followed=marks.
filter(({pid:pid2})=>pid2);for(let pid2 of deaths.keys())followed.some(mark=>mark.pid===pid2)||deaths.delete(pid2)},isBusy:()=>followed.
length>0,isDue:()=>followed.filter(isOver).length>0,async sweep(){for(let mark of followed.filter(isOver))await remove2(
mark)}}}var OLDEST_NODE=20,EXIT={oldNode:3,restart:128};function runHelper(clis){Number.parseInt(process.versions.node,10)<OLDEST_NODE&&
process.exit(EXIT.oldNode);let[,bundle="",folder=""]=process.argv,builtAt=()=>statSync5(bundle,{throwIfNoEntry:!1})?.mtimeMs,
built=builtAt(),server=serverOf(clis,createLog(process.env.DIRIGO_LOG,"tmux")),[reader,sweeper,banners]=[createReader(server),
createSweeper(server),createBanners(server)],noteSeen=createSeenNoter(server),tasks=0,busyAt=performance.now(),looking=Promise.
resolve(),isLookDue=!1,wasLoaded=!1;async function task(run2){tasks++,await guard(server.log,run2),tasks--,busyAt=performance.
now()}async function look(){let forgetsDetached=wasLoaded;isLookDue=wasLoaded=!1,await sweeper.sweep();let marks=await listMarks(
server);sweeper.follow(marks),banners.withdrawAllBut(marks),task(()=>noteSeen(marks)),await syncTerminals(server,forgetsDetached)}
function planLook(){isLookDue||(looking=looking.then(()=>task(look))),isLookDue=!0}let requests=serve(folder,request=>{if(request.
type==="pipe")return void guard(server.log,()=>reader.open(request));if(request.type==="probe")return void task(()=>reader.
probe(request.pane));if(request.type==="banner")return void task(()=>banners.raise(request));request.type==="loaded"&&(builtAt()!==
built&&process.exit(EXIT.restart),wasLoaded=!0,task(reader.probeAll)),planLook()});planLook(),setInterval(()=>{existsSync5(
folder)||process.exit(EXIT.restart),reader.tick(),sweeper.isDue()&&planLook();let hasServer=processes.isAlive(server.pid);
hasServer||banners.withdrawAllBut([]),tasks>0||reader.isBusy()||hasServer&&sweeper.isBusy()?busyAt=performance.now():(!hasServer||
performance.now()-busyAt>IDLE_MS)&&requests.close()&&process.exit(0)},500)}var cli_exports={};__export(cli_exports,{isChore:()=>isChore,marketplaceFolder:()=>marketplaceFolder,modeOf:()=>modeOf,name:()=>name,
program:()=>program,tested:()=>tested,title:()=>title,traitsOf:()=>traitsOf});var name="claude",title="Claude Code",program="claude",tested={main:"2.1.358",others:["2.1.263"]},marketplaceFolder=".cl\
aude-plugin",VALUED="--system-prompt --append-system-prompt -n --name",modeOf=args=>{let{options}=readArguments(args,VALUED);
return options.has("-p")||options.has("--print")?"headless":"interactive"},CHORES=`-v --bg --background --desktop accept\
-program auth auto-mode doctor gateway import install logs mcp
  plugin plugins purge respawn rm setup-token stop kill ultrareview update upgrade`,isChore=args=>hasOneOf(readArguments(
args,VALUED),CHORES),FIRST_WITH_PROGRAM_STATUS="2.1.295",traitsOf=(mode,{env:env2,version:version2}={})=>mode==="headles\
s"?{wantsBanner:!0}:{wantsBanner:!0,native:!/^(1|true|yes|on)$/i.test(env2?.CLAUDE_CODE_DISABLE_TERMINAL_TITLE?.trim()??
"")&&isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS)?["program-status","progress"]:["progress"]};import{join as join12}from"node:path";var note=(id2,text4,how)=>({id:id2,level:"note",text:text4,cure:how}),fault=(id2,text4,how)=>({id:id2,level:"fault",text:text4,
cure:how}),fix=(text4,...lines)=>({text:text4,lines});import{lstatSync as lstatSync4}from"node:fs";import{homedir as homedir5,hostname as hostname2}from"node:os";import{basename as basename6,
join as join9}from"node:path";import{basename as basename5}from"node:path";function argumentsOf({argv},program9){let at=basename5(argv[0]??"")==="node"?argv.findIndex((word2,index)=>index>0&&!word2.
startsWith("-")):0;return new RegExp(`^${program9}($|[-.])`).test(basename5(argv[at]??""))?argv.slice(at+1):void 0}var runningAs=({
program:program9,modeOf:modeOf9},mode)=>processes.list().filter(info=>{let args=argumentsOf(info,program9);return args&&
modeOf9(args)===mode&&processes.isAlive(info.pid)});import{closeSync as closeSync2,existsSync as existsSync6,fstatSync,openSync as openSync3,readdirSync as readdirSync6,readSync,
statSync as statSync6}from"node:fs";import{join as join7}from"node:path";import{homedir as homedir3}from"node:os";import{isAbsolute,join as join6,resolve as resolve2,sep}from"node:path";function xdg(name9,fallback){
let value=process.env[name9]??"";return isAbsolute(value)?value:join6(homedir3(),fallback)}var configHome=()=>xdg("XDG_C\
ONFIG_HOME",".config"),dataHome=()=>xdg("XDG_DATA_HOME",".local/share"),STORE=join6(dataHome(),"dirigo"),homeOf=(variable,folder)=>resolve2(
process.env[variable]||join6(homedir3(),folder));function word(text4){let home7=join6(homedir3(),sep);return text4.startsWith(
home7)&&home7!==sep?`~/${quote3(text4.slice(home7.length))}`:quote3(text4)}var quote3=text4=>/^[\w@%+=:,./-]+$/.test(text4)?
text4:`'${text4.replaceAll("'","'\\''")}'`;var SAMPLE_BYTES=1024*1024,pathsIn=folder=>statSync6(folder,{throwIfNoEntry:!1})?.isDirectory()?readdirSync6(folder).map(
name9=>join7(folder,name9)):[],newestOf=files2=>files2.filter(existsSync6).map(path=>({path,stat:statSync6(path)})).filter(
({stat})=>stat.size>0).sort((a,b)=>b.stat.mtimeMs-a.stat.mtimeMs)[0]?.path;function linesOf(file,end){if(!existsSync6(file))
return[];let fd=openSync3(file,"r");try{let from=end==="first"?0:Math.max(0,fstatSync(fd).size-SAMPLE_BYTES),sample=Buffer.
alloc(SAMPLE_BYTES);return sample.toString("utf8",0,readSync(fd,sample,{position:from})).split(`
`).slice(from>0?1:0,-1).map(line=>line.trim()).filter(Boolean)}finally{closeSync2(fd)}}function unreadableSession(file,lost){
let text4=`Dirigo cannot read the newest session's format: ${word(file)}
Lost: ${lost}.`,how=fix("Update Dirigo, or go back to a version of the CLI that it was tested on.");return fault("unread\
able-session",text4,how)}function diagnoseSession({newest,end,isKnown,lost}){let file=newest();return!file||isKnown(linesOf(
file,end))?[]:[unreadableSession(file,lost)]}import{homedir as homedir4}from"node:os";import{delimiter as delimiter2,dirname as dirname5}from"node:path";import{cpSync,existsSync as existsSync7,lstatSync as lstatSync3,readdirSync as readdirSync7,readFileSync as readFileSync5,
realpathSync as realpathSync2,renameSync as renameSync2,rmdirSync as rmdirSync2,rmSync as rmSync6,statSync as statSync7}from"node:fs";
import{join as join8}from"node:path";var OWNER_MAY_RUN=64;function holds(copy,original){let[ours,theirs]=[original,copy].map(path=>statSync7(path,{throwIfNoEntry:!1}));
return!ours||!theirs||ours.isDirectory()!==theirs.isDirectory()?!1:ours.isDirectory()?readdirSync7(original).every(name9=>holds(
join8(copy,name9),join8(original,name9))):((ours.mode^theirs.mode)&OWNER_MAY_RUN)===0&&readFileSync5(original).equals(readFileSync5(
copy))}var isSame2=(one,other)=>holds(one,other)&&holds(other,one),isThere=path=>lstatSync3(path,{throwIfNoEntry:!1})!==
void 0,isSamePath=(one,other)=>one===other||one!=null&&[one,other].every(existsSync7)&&realpathSync2(one)===realpathSync2(
other),erase=path=>rmSync6(path,{recursive:!0,force:!0});function eraseIfEmpty(folder){isThere(folder)&&lstatSync3(folder).
isDirectory()&&readdirSync7(folder).length===0&&rmdirSync2(folder)}function replace(path,original){let[draft,old]=[`${path}\
.new`,`${path}.old`],tidy2=()=>[draft,old].forEach(erase);try{tidy2(),cpSync(original,draft,{recursive:!0,dereference:!0}),
isThere(path)&&renameSync2(path,old),renameSync2(draft,path)}finally{tidy2()}}var readText=path=>existsSync7(path)?new TextDecoder().
decode(readFileSync5(path)):"",mentions=(files2,pattern)=>files2.flatMap(file=>readText(file).split(/\r\n?|\n/).flatMap(
(line,index)=>pattern.test(line)&&!/^\s*(#|--|\/\/)/.test(line)?`${word(file)}:${index+1}`:[]));import{execFile as execFile5}from"node:child_process";import{accessSync,constants as constants4,statSync as statSync8}from"node:fs";
import{delimiter,resolve as resolve3}from"node:path";import{promisify as promisify3,stripVTControlCharacters}from"node:util";var MAX_OUTPUT_BYTES3=16*1024*1024;function isProgram(path){try{return accessSync(path,constants4.X_OK),statSync8(path).
isFile()}catch{return!1}}var findProgram=name9=>(process.env.PATH??"").split(delimiter).map(folder=>resolve3(folder,name9)).
find(isProgram);async function ask2([program9="",...args],where={}){let options={...where,timeout:12e4,killSignal:"SIGKI\
LL",maxBuffer:MAX_OUTPUT_BYTES3};try{let running=promisify3(execFile5)(program9,args,options);return running.child.stdin?.
end(),(await running).stdout}catch(error2){let{killed,stderr,stdout,code,signal}=error2,cause=[stderr,stdout].map((text4="")=>stripVTControlCharacters(
text4).trim()).find(Boolean),how=killed?`took over ${12e4/1e3} s`:`failed: ${cause??code??signal}`;throw new Error(`\`${[
program9,...args].join(" ")}\` ${how}`)}}async function askJson(command4,schema){let printed=await ask2(command4);try{return parse(
schema,JSON.parse(printed))}catch{throw new Error(`\`${command4.join(" ")}\` printed a format that this version of Dirigo\
 does not know`)}}var versionIn=text4=>/\d+(\.\d+)+(-[\w.]+)?/.exec(text4)?.[0]??"unknown",versions=new Map;function versionOf(program9){
let version2=versions.get(program9)??ask2([program9,"--version"]).then(versionIn);return versions.set(program9,version2),
version2}var versionOutside=program9=>ask2([program9,"--version"],{cwd:"/"}).then(versionIn,()=>{}),isOlder=(version2,than)=>version2.
localeCompare(than,"en",{numeric:!0})<0;import{accessSync as accessSync2,constants as constants5,existsSync as existsSync8,realpathSync as realpathSync3,statSync as statSync9}from"node:fs";
import{dirname as dirname4}from"node:path";var ANYONE_MAY_WRITE=146;function isWritable(path){try{return accessSync2(path,constants5.W_OK),(statSync9(path).mode&ANYONE_MAY_WRITE)!==
0}catch{return!1}}function isReadOnly(path){if(!existsSync8(path))return isReadOnly(dirname4(path));let real=realpathSync3(
path);return!isWritable(real)||statSync9(real).isFile()&&!isWritable(dirname4(real))}var addByHand=(file,lines)=>new Error(
[`${word(file)} is read-only. Merge this into it by hand, then run setup again:`,...lines.map(line=>`  ${line}`)].join(`\

`));var nodeOutside;async function runIn(cwd,words){nodeOutside??=versionOutside("node");let PATH=await nodeOutside?process.
env.PATH:`${STORE}${delimiter2}${process.env.PATH}`;await ask2(words,{cwd,env:{...process.env,PATH}})}var command3=(...words)=>({
text:words.map(word).join(" "),run:()=>runIn(homedir4(),words)}),commandInStore=(...words)=>({text:`cd ${word(STORE)} &&\
 ${words.map(word).join(" ")}`,run:()=>runIn(STORE,words)}),remark=text4=>({text:text4,run:()=>text4}),deletion=path=>isReadOnly(
dirname5(path))?remark(`${word(path)} is in a read-only folder. Take it out by hand.`):{text:`delete ${word(path)}`,run:()=>erase(
path)},deletions=(...paths)=>paths.filter(isThere).map(deletion);function deletionsWithFolder(folder,paths){let steps=deletions(
...paths),tidy2={text:`delete ${word(folder)} if it is empty`,run:()=>eraseIfEmpty(folder)};return steps.length>0&&!isReadOnly(
dirname5(folder))?[...steps,tidy2]:steps}var stateBases=({XDG_RUNTIME_DIR,XDG_STATE_HOME,XDG_CACHE_HOME}=process.env)=>[...XDG_RUNTIME_DIR&&isOwn(XDG_RUNTIME_DIR)?
[XDG_RUNTIME_DIR]:[],XDG_STATE_HOME||join9(homedir5(),".local/state"),XDG_CACHE_HOME||join9(homedir5(),".cache")],isOwn=path=>lstatSync4(
path,{throwIfNoEntry:!1})?.uid===process.getuid?.(),isPlace=text4=>/^([\da-f]{8}-\d+|local)$/.test(text4)||text4===hostname2();
function stateDeletions(name9,others){let prefix=`dirigo-${name9}-`,isOurs=entry=>entry.startsWith(prefix)&&isPlace(entry.
slice(prefix.length))||others?.test(entry);return[...new Set(stateBases())].flatMap(pathsIn).filter(path=>isOurs(basename6(
path))&&isOwn(path)).map(deletion)}function diagnoseHiddenVariables(cli2,how){let isHidden=pid2=>Object.keys(processes.env(
pid2)??{gone:""}).length===0,ttys=new Set(runningAs(cli2,"interactive").flatMap(({pid:pid2,tty})=>tty&&isHidden(pid2)?tty:
[]));if(ttys.size===0||runningAs(cli2,"daemon").length===0)return[];let text4=`The system hides the variables of ${cli2.
program} in ${[...ttys].join(", ")}. A tab like this gets no mark while it shares a daemon.`;return[fault("hidden-variab\
les",text4,how)]}import{join as join10}from"node:path";var OLDEST_NODE2=20,NODE_LINK=join10(STORE,"node"),isNewEnough=version2=>Number.parseInt(version2,10)>=OLDEST_NODE2;import{dirname as dirname6,join as join11}from"node:path";import{fileURLToPath}from"node:url";var SOURCE=dirname6(dirname6(fileURLToPath(import.meta.url))),SCRIPT=join11(SOURCE,"bin/dirigo.js"),STORED_SCRIPT=join11(
STORE,"bin/dirigo.js");function commandOnPath(){let found=findProgram("dirigo");return found?.includes("node_modules/.bi\
n/")?void 0:found}var dirigo=(script2=SCRIPT)=>[script2,SCRIPT].some(path=>isSamePath(commandOnPath(),path))?"dirigo":word(
script2);async function diagnoseNode(){if(isSamePath(NODE_LINK,process.execPath))return[];let version2=await versionOutside(NODE_LINK)??
await versionOutside("node");if(version2&&isNewEnough(version2))return[];let text4=`The plugin needs Node ${OLDEST_NODE2}\
 or later, and would find ${version2??"none that works outside this folder"}.`;return[fault("no-node",text4,fix(`Have it\
 use Node ${process.versions.node}:`,`${dirigo()} setup`))]}var singleComment=Symbol("singleComment"),multiComment=Symbol("multiComment"),stripWithoutWhitespace=()=>"",stripWithWhitespace=(string3,start,end)=>string3.
slice(start,end).replaceAll(/[^\t\n\r ]/g," "),isEscaped=(jsonString,quotePosition)=>{let index=quotePosition-1,backslashCount=0;
for(;jsonString[index]==="\\";)index-=1,backslashCount+=1;return!!(backslashCount%2)};function stripJsonComments(jsonString,{
whitespace=!0,trailingCommas=!1}={}){if(typeof jsonString!="string")throw new TypeError(`Expected argument \`jsonString\` \
to be a \`string\`, got \`${typeof jsonString}\``);let strip=whitespace?stripWithWhitespace:stripWithoutWhitespace,isInsideString=!1,
isInsideComment=!1,offset=0,buffer2="",result="",commaIndex=-1;for(let index=0;index<jsonString.length;index++){let currentCharacter=jsonString[index],
nextCharacter=jsonString[index+1];!isInsideComment&&currentCharacter==='"'&&(isEscaped(jsonString,index)||(isInsideString=
!isInsideString)),!isInsideString&&(!isInsideComment&&currentCharacter==="/"&&(nextCharacter==="/"||nextCharacter==="*")?
(buffer2+=jsonString.slice(offset,index),offset=index,isInsideComment=nextCharacter==="/"?singleComment:multiComment,index++):
isInsideComment===singleComment&&(currentCharacter===`
`||currentCharacter==="\r")?(isInsideComment=!1,buffer2+=strip(jsonString,offset,index),offset=index):isInsideComment===
multiComment&&currentCharacter==="*"&&nextCharacter==="/"?(index++,isInsideComment=!1,buffer2+=strip(jsonString,offset,index+
1),offset=index+1):trailingCommas&&!isInsideComment&&(commaIndex!==-1?currentCharacter==="}"||currentCharacter==="]"?(buffer2+=
jsonString.slice(offset,index),result+=strip(buffer2,0,1)+buffer2.slice(1),buffer2="",offset=index,commaIndex=-1):currentCharacter!==
" "&&currentCharacter!=="	"&&currentCharacter!=="\r"&&currentCharacter!==`
`&&(buffer2+=jsonString.slice(offset,index),offset=index,commaIndex=-1):currentCharacter===","&&(result+=buffer2+jsonString.
slice(offset,index),buffer2="",offset=index,commaIndex=index)))}let remaining=isInsideComment===singleComment?strip(jsonString,
offset):jsonString.slice(offset);return result+buffer2+remaining}var parseJsonc=text4=>JSON.parse(stripJsonComments(text4,{trailingCommas:!0}));function settingIn(file,key,parse4=parseJsonc){
try{return key.split(".").reduce((table,name9)=>Object(table)[name9],parse4(readText(file)))}catch{return}}var isListWith=(value,item)=>Array.
isArray(value)&&value.includes(item);var hooksOff=(text4,how)=>fault("hooks-disabled",text4,how),runSetup=({name:name9},text4="Run:")=>fix(text4,`${dirigo()}\
 setup ${name9}`),offSwitch=(key,files2)=>({files:files2,key,judge:(value,file)=>value===!0&&hooksOff("Hooks are turned \
off.",fix(`Take "${key}" out of ${word(file)}.`))}),managedHooksOnly=files2=>({files:files2,key:"allowManagedHooksOnly",
judge:(value,file)=>value===!0&&hooksOff("A policy turns off the plugin's hooks.",fix(`Ask who manages this machine abou\
t "allowManagedHooksOnly" in ${word(file)}.`))}),offList=(where,what,how)=>({...where,judge:(names,file)=>isListWith(names,
"dirigo")&&hooksOff(`${word(file)} turns off ${what}.`,how)}),projectSettingsIn=folder=>["settings.local.json","settings\
.json"].map(name9=>join12(process.cwd(),folder,name9)),policyFile=(macOS,linux,name9)=>process.platform==="darwin"?join12(
"/Library/Application Support",macOS,name9):join12("/etc",linux,name9);function diagnoseSetting({files:files2,key,parse:parse4,
isJoined,judge:judge2}){let having=files2().filter(file=>settingIn(file,key,parse4)!==void 0);return(isJoined?having:having.
slice(0,1)).flatMap(file=>judge2(settingIn(file,key,parse4),file)||[])}async function diagnoseNodeOf({program:program9},needsNode){
let findings=needsNode?await diagnoseNode():[];return findings.length===0||typeof needsNode!="object"||isOlder(await versionOf(
program9),needsNode.before)?findings:[]}var doctorOf=(cli2,{settings:settings5=[],needsNode,withoutDaemon,sessions=[],quirks=[]})=>async()=>[
...settings5.flatMap(diagnoseSetting),...await diagnoseNodeOf(cli2,needsNode),...withoutDaemon?diagnoseHiddenVariables(cli2,
withoutDaemon):[],...sessions.flatMap(diagnoseSession),...(await Promise.all(quirks.map(check=>check()))).flat()];var PLUGIN_ID="dirigo@dirigo",isDeclared=({marketplace:marketplace2,enabled})=>enabled===!0&&isSamePath(marketplace2?.path,
STORE);function marketplaceOf(program9,{add=command3(program9,"plugin","marketplace","add",STORE),install:install4=command3(
program9,"plugin","install",PLUGIN_ID),remove:remove2=command3(program9,"plugin","marketplace","remove","dirigo")}={}){let removeSteps=({
marketplace:marketplace2})=>marketplace2?[remove2]:[];return{removeSteps,installSteps:now=>[...isSamePath(now.marketplace?.
path,STORE)?[]:[...removeSteps(now),add],install4]}}var Settings=object({disableAllHooks:optional(boolean2()),allowManagedHooksOnly:optional(
boolean2()),enabledPlugins:optional(object({[PLUGIN_ID]:optional(boolean2())})),extraKnownMarketplaces:optional(object({
dirigo:optional(object({source:object({path:optional(string2())})}))}))});function listingIn(file,parse4){try{let{extraKnownMarketplaces,
enabledPlugins}=parse(Settings,parse4(readText(file).trim()||"{}"));return{marketplace:extraKnownMarketplaces?.dirigo?.source,
enabled:enabledPlugins?.[PLUGIN_ID]}}catch{return}}var declareByHand=file=>addByHand(file,[`"extraKnownMarketplaces": ${JSON.
stringify({dirigo:{source:{source:"directory",path:STORE}}})},`,`"enabledPlugins": ${JSON.stringify({[PLUGIN_ID]:!0})}`]);import{join as join13}from"node:path";var pluginFolder=(root,name9)=>join13(root,"marketplace",name9);function installerOf({name:name9},facts){let{home:home7,
trace,leftovers=[],addsFiles,follower,missesRemovedHooks}=facts;return{removesByCommand:!0,missesRemovedHooks,trace(){let path=join13(
home7(),trace.path);return(trace.text?readText(path).includes(trace.text):isThere(path))?path:void 0},async plugin(){let found=await facts.
find();if(!found)return;let{version:version2,folder,from,needsSetup,enabled=!0,error:error2}=found;return{version:version2??
void 0,current:folder!==void 0&&(addsFiles?holds:isSame2)(folder,pluginFolder(SOURCE,name9)),bySetup:!needsSetup&&[STORE,
pluginFolder(STORE,name9)].some(stored=>isSamePath(from,stored)),enabled,error:error2}},installSteps:async()=>facts.install(),
removeSteps:async()=>[...await facts.uninstall(),...deletions(...leftovers.map(path=>join13(home7(),path))),...follower?
stateDeletions(name9,follower.owns):[]]}}var takeOutByHand=file=>remark(`${word(file)} is read-only. Take out the entrie\
s that name dirigo by hand.`);import{constants as constants6,copyFileSync,existsSync as existsSync9,readdirSync as readdirSync8}from"node:fs";import{basename as basename7,
dirname as dirname7}from"node:path";var SUFFIX=".before-dirigo",nameOf4=(file,number3)=>`${file}${SUFFIX}${number3>1?`.${number3}`:
""}`;function numbersOf(file){let first=basename7(nameOf4(file,1));return(existsSync9(dirname7(file))?readdirSync8(dirname7(
file)):[]).filter(name9=>name9.startsWith(first)&&/^(\.[1-9]\d*)?$/.test(name9.slice(first.length))).map(name9=>Number(name9.
slice(first.length+1)||1)).sort((a,b)=>a-b)}var copiesOf=file=>numbersOf(file).map(number3=>nameOf4(file,number3)),nextCopyOf=file=>nameOf4(
file,(numbersOf(file).at(-1)??0)+1),makeCopy=file=>copyFileSync(file,nextCopyOf(file),constants6.COPYFILE_EXCL);import{existsSync as existsSync10,lstatSync as lstatSync5,readFileSync as readFileSync6,writeFileSync as writeFileSync4}from"node:fs";import{isDeepStrictEqual}from"node:util";var ENTRY=/^(.*\/plugins\/)?dirigo$/,ENTRY_KEY=/^dirigo(@dirigo)?$/,PLUGINS_KEY=/^plugins?$|Plugins$|Marketplaces$/,
STRING_OR_COMMENT=/"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|((?:#|\/\/)[^\n]*|\/\*.*?\*\/)/gs,
isTable=value=>typeof value=="object"&&value!==null&&!(value instanceof Date)&&!Array.isArray(value);function contentOf(text4,parse4){
let listsDirigo=!1;function withoutEntry(value){if(Array.isArray(value)){let others=value.filter(item=>typeof item!="str\
ing"||!ENTRY.test(item));return listsDirigo||=others.length<value.length,others.length>0?others:void 0}if(!isTable(value))
return value;listsDirigo||=Object.keys(value).some(key=>ENTRY_KEY.test(key));let table=mapTable(value,(inner,key)=>ENTRY_KEY.
test(key)?void 0:withoutEntry(inner));return Object.keys(table).length>0?table:void 0}let parsed=text4.trim()?parse4(text4):
{},values=isTable(parsed)?mapTable(parsed,(value,key)=>PLUGINS_KEY.test(key)?withoutEntry(value):value):parsed,comments=[
...text4.matchAll(STRING_OR_COMMENT)].flatMap(([,comment])=>comment?.trim()??[]);return{values,comments,listsDirigo}}var mapTable=(table,change)=>Object.
fromEntries(Object.entries(table).map(([key,value])=>[key,change(value,key)]).filter(([,value])=>value!==void 0));function hasValues(whole,part){
return Array.isArray(whole)&&Array.isArray(part)?part.every(item=>whole.some(other=>isDeepStrictEqual(item,other))):!isTable(
whole)||!isTable(part)?isDeepStrictEqual(whole,part):Object.entries(part).every(([key,value])=>hasValues(whole[key],value))}
var countIn=(comments,comment)=>comments.filter(other=>other===comment).length,hasCommentsOf=(whole,part)=>part.comments.
every(comment=>countIn(whole.comments,comment)>=countIn(part.comments,comment)),hasAllOf=(whole,part)=>hasValues(whole.values,
part.values)&&hasCommentsOf(whole,part),hasSameValues=(one,other)=>isDeepStrictEqual(one.values,other.values),isEmpty=({
values,comments})=>isDeepStrictEqual(values,{})&&comments.length===0;function settingsFile(file,parse4,{entryInstalls=!1}={}){function read2(path){try{return contentOf(readText(path),parse4)}catch{
return}}let hasEntry=()=>read2(file)?.listsDirigo??!1;function covers(path,other){let[whole,part]=[read2(path),read2(other)];
return whole&&part?hasAllOf(whole,part):readText(path)===readText(other)}function isOnlyOurs(){let content=read2(file);return content?.
listsDirigo===!0&&isEmpty(content)&&lstatSync5(file).isFile()}function bestCopy(){let now=read2(file);return!now||!existsSync10(
file)?void 0:copiesOf(file).flatMap(path=>{let copy=read2(path);return entryInstalls&&copy?.listsDirigo?[]:copy&&hasSameValues(
copy,now)&&hasCommentsOf(copy,now)?{path,...copy}:[]}).sort((a,b)=>b.comments.length-a.comments.length)[0]?.path}let canPutBack=()=>!isReadOnly(
file)&&(bestCopy()!==void 0||isOnlyOurs());function putBack(){if(canPutBack()){let copy=bestCopy();copy?writeFileSync4(file,
readFileSync6(copy)):erase(file)}for(let copy of copiesOf(file))existsSync10(file)&&covers(file,copy)&&erase(copy);return[
...hasEntry()?[`${word(file)} still lists dirigo, which does no harm. Take it out if you like.`]:[],...copiesOf(file).map(
copy=>`${word(copy)} is kept, because it has comments or settings that the file lacks.`)].join(`
`)||void 0}return{hasEntry,setAsideSteps(){return!existsSync10(file)||isReadOnly(file)||canPutBack()?[]:[{text:`copy ${word(
file)} to ${word(nextCopyOf(file))}`,run:()=>makeCopy(file)}]},putBackSteps(hasPlugin){return(hasPlugin?existsSync10(file)||
copiesOf(file).length>0:canPutBack())?[{text:`put back ${word(file)}`,run:putBack}]:[]}}}import{join as join14}from"node:path";var LEAN="dirigo-lean",Plugins=array(object({id:string2(),version:optional(string2()),scope:optional(string2()),enabled:boolean2(),
installPath:optional(string2()),readFromFolder:optional(string2()),errors:optional(array(string2()))})),Marketplaces=array(
object({name:string2(),path:optional(string2())})),home=()=>homeOf("CLAUDE_CONFIG_DIR",".claude"),userSettings=()=>join14(
home(),"settings.json"),declared=()=>listingIn(userSettings(),JSON.parse),commands=marketplaceOf("claude"),marketplace=async()=>(await askJson(
["claude","plugin","marketplace","list","--json"],Marketplaces)).find(({name:name9})=>name9==="dirigo"),unregister=async()=>commands.
removeSteps({marketplace:await marketplace()}),installer=installerOf(cli_exports,{home,trace:{path:"plugins/installed_pl\
ugins.json",text:PLUGIN_ID},leftovers:["plugins/cache/dirigo","plugins/data/dirigo-dirigo",`plugins/data/${LEAN}-dirigo`],
addsFiles:!0,follower:{owns:/^dirigo-claude-module\.(.+\.)?\d+$/},missesRemovedHooks:!0,async find(){if(!declared())throw new Error(
`${word(userSettings())} is not valid, so Claude Code skips it.`);let plugins=await askJson(["claude","plugin","list","-\
-json"],Plugins),all2=plugins.filter(({id:id2})=>id2===PLUGIN_ID),found=all2.find(({scope})=>scope==="user")??all2[0];if(found)
return{...found,folder:found.readFromFolder??found.installPath,from:(await marketplace())?.path,needsSetup:found.scope!==
"user"||plugins.some(({id:id2})=>id2===`${LEAN}@dirigo`),error:found.errors?.[0]}},async install(){if(isReadOnly(userSettings())&&
!isDeclared(declared()??{}))throw declareByHand(userSettings());return[...await unregister(),...commands.installSteps({})]},
async uninstall(){let isLeft=isReadOnly(userSettings())&&readText(userSettings()).includes(PLUGIN_ID);return[...await unregister(),
...isLeft?[takeOutByHand(userSettings())]:[]]}});var MANAGED=policyFile("ClaudeCode","claude-code","managed-settings.json"),diagnose=doctorOf(cli_exports,{settings:[managedHooksOnly(
()=>[MANAGED]),offSwitch("disableAllHooks",()=>[MANAGED,...projectSettingsIn(".claude"),userSettings()])],needsNode:{before:"\
2.1.358"}});var claude={...cli_exports,...installer,diagnose};var cli_exports2={};__export(cli_exports2,{argumentsOf:()=>argumentsOf2,isChore:()=>isChore2,marketplaceFolder:()=>marketplaceFolder2,
modeOf:()=>modeOf2,name:()=>name2,ownStatus:()=>ownStatus,pluginRootVariable:()=>pluginRootVariable,program:()=>program2,
tested:()=>tested2,title:()=>title2,toolVariables:()=>toolVariables,traitsOf:()=>traitsOf2});var name2="codex",title2="Codex",program2="codex",tested2={main:"0.177.3",others:["0.153.4"]},toolVariables=["CODEX_THRE\
AD_ID"],pluginRootVariable="PLUGIN_ROOT",marketplaceFolder2=".agents",ownStatus={app:"codex",startupMs:150,idlesAtFirstKey:!0},
VALUED2=`-c --config --enable --disable --remote --remote-auth-token-env --env -i --image -m --model
  --local-provider -p --profile -s --sandbox -C --cd --add-dir -a --ask-for-approval --listen`,argumentsOf2=args=>readArguments(
args,VALUED2),modeOf2=args=>{let{words,options}=argumentsOf2(args),[subcommand=""]=words;if(subcommand==="app-server")return options.
get("--listen")==="unix://"?"daemon":"server";let reviews=subcommand==="review"&&words.length<=2;return subcommand==="ex\
ec"||subcommand==="e"||reviews?"headless":"interactive"},CHORES2=`-V login logout mcp mcp-server plugin remote-control c\
ompletion update doctor sandbox debug apply a
  queue archive unarchive delete migrate-rollouts migrate-nfs-db exec-server features help`,isChore2=args=>hasOneOf(argumentsOf2(
args),CHORES2),FIRST_WITH_STATUS="0.164",traitsOf2=(mode,{version:version2}={})=>({native:mode!=="headless"&&isAtLeast(version2,
FIRST_WITH_STATUS)?["program-status","iterm-status"]:[]});import{existsSync as existsSync12,readdirSync as readdirSync10}from"node:fs";import{join as join17}from"node:path";import{spawn}from"node:child_process";import{createInterface}from"node:readline";var package_default={name:"@dirigo/codex-hooks",version:"0.2.0",description:"Dirigo's plugin for Codex",private:!0,license:"\
MIT",type:"module",sideEffects:!1,exports:{".":"./src/index.ts"},dependencies:{"@dirigo/follower":"workspace:*","@dirigo\
/installer":"workspace:*","@dirigo/reporter":"workspace:*",zod:"^4.6.7"}};var IDLE_MS2=1e4;var APP_SERVER_TIMEOUT_MS=3e4;var Reply=object({id:optional(unknown()),result:optional(unknown()),error:optional(object({message:string2()}))});async function askCodex(method,params,schema){
let server=spawn("codex",["app-server"],{stdio:["pipe","pipe","ignore"],timeout:APP_SERVER_TIMEOUT_MS}),ended=new Promise(
resolve7=>server.on("close",resolve7).on("error",resolve7)),send=(id2,method2,params2)=>server.stdin.write(`${JSON.stringify(
{id:id2,method:method2,params:params2})}
`);server.stdin.on("error",()=>{});try{send(1,"initialize",{clientInfo:{name:"dirigo",version:package_default.version}});
for await(let line of createInterface(server.stdout)){let{id:id2,result,error:error2}=parse(Reply,JSON.parse(line));if(error2)
throw new Error(error2.message);if(id2===1&&send(2,method,params),id2===2)return parse(schema,result)}throw new Error("n\
o answer")}catch(error2){let why=error2 instanceof $ZodError?"an answer in an unknown form":error2.message;throw new Error(
`\`codex app-server\` failed at ${method}: ${why}`)}finally{server.stdin.end(),server.stdout.resume(),await ended}}import{existsSync as existsSync11,readdirSync as readdirSync9,realpathSync as realpathSync4,statSync as statSync10}from"node:fs";
import{basename as basename8,join as join15,resolve as resolve4}from"node:path";var realPath=path=>existsSync11(path)?realpathSync4(
path):resolve4(path),homeOf2=(env2={})=>realPath(env2.CODEX_HOME||join15(env2.HOME??"",".codex"));import{join as join16}from"node:path";var CACHE="plugins/cache/dirigo",Entry=object({version:nullish2(string2()),enabled:boolean2(),marketplaceSource:nullish2(
object({source:string2()}))}),Plugins2=object({installed:array(Entry)}),Table=nullish2(record(string2(),unknown())),Config=object(
{config:object({marketplaces:nullish2(object({dirigo:optional(object({source:string2()}))})),plugins:Table,hooks:nullish2(
object({state:Table}))})}),home2=()=>homeOf("CODEX_HOME",".codex"),settingsPath=()=>join16(home2(),"config.toml"),install=command3(
"codex","plugin","add",PLUGIN_ID),commands2=marketplaceOf("codex",{add:commandInStore("codex","plugin","marketplace","ad\
d","./"),install});async function settings(){let isNamed=readText(settingsPath()).includes("dirigo"),{marketplaces,plugins,
hooks:hooks2}=isNamed?(await askCodex("config/read",{},Config)).config:{};return{marketplace:marketplaces?.dirigo&&{path:marketplaces.
dirigo.source},enabled:plugins?.[PLUGIN_ID]?Object(plugins[PLUGIN_ID]).enabled===!0:void 0,trusted:Object.keys(hooks2?.state??
{})}}async function isOn(feature){return!new RegExp(`^${feature} .* false$`,"m").test(await ask2(["codex","features","li\
st"]))}function forgetTrust(keys){let edits=keys.filter(key=>key.startsWith(`${PLUGIN_ID}:`)).map(key=>({keyPath:`hooks.\
state.${JSON.stringify(key)}`,value:null,mergeStrategy:"replace"})),run2=()=>askCodex("config/batchWrite",{edits},unknown());
return edits.length>0?[{text:"have Codex forget that it trusted Dirigo's hooks",run:run2}]:[]}async function readOnlySteps(){
if(!isDeclared(await settings())){let marketplace2=["[marketplaces.dirigo]",'source_type = "local"',`source = ${JSON.stringify(
STORE)}`];throw addByHand(settingsPath(),[...marketplace2,`[plugins."${PLUGIN_ID}"]`,"enabled = true"])}async function run2(){
try{await install.run()}catch(error2){if(!(await installer2.plugin())?.current)throw error2}}return[{...install,run:run2}]}
var installer2=installerOf(cli_exports2,{home:home2,trace:{path:`${CACHE}/dirigo`},leftovers:[CACHE,"plugins/data/dirigo\
-dirigo"],follower:{},missesRemovedHooks:!0,async find(){let list2=["codex","plugin","list","--marketplace","dirigo","--\
json"];try{let[found]=(await askJson(list2,Plugins2)).installed,folder=join16(home2(),CACHE,`dirigo/${found?.version}`);
return found&&{...found,folder,from:found.marketplaceSource?.source}}catch(error2){let lost=/^- (`dirigo` at .*)/m.exec(
error2.message)?.[1];if(!lost)throw error2;return{error:lost}}},async install(){if(!await isOn("plugins"))throw new Error(
"Plugins are turned off. Run `codex features enable plugins` first.");return isReadOnly(settingsPath())?readOnlySteps():
commands2.installSteps(await settings())},async uninstall(){let now=await settings(),steps=[...now.enabled===void 0?[]:[
command3("codex","plugin","remove",PLUGIN_ID)],...commands2.removeSteps(now),...forgetTrust(now.trusted)];return steps.length>
0&&isReadOnly(settingsPath())?[takeOutByHand(settingsPath())]:steps}});import{createHash}from"node:crypto";var id=string2().check(_maxLength(128)),hookSchema=object({hook_event_name:_enum(["SessionStart","UserPromptSubmit","Sub\
agentStart","PreCompact","PreToolUse","PermissionRequest","PostToolUse","PostCompact","SubagentStop","Stop","Interrupt",
"SessionEnd"]),session_id:id,agent_id:optional(id),turn_id:optional(id),cwd:string2(),transcript_path:nullish2(string2()),
source:optional(string2()),tool_name:optional(string2()),tool_use_id:optional(id),tool_input:_catch(optional(object({command:optional(
string2())})),void 0)}),keyOf4=text4=>createHash("sha256").update(text4).digest("hex").slice(0,12);var turn_id=string2(),call_id=string2(),errorInfo=union([string2(),record(string2(),object({http_status_code:nullish2(number2())}))]),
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
limit_exceeded")?"rate_limit":"error"}function readLine(text4){let line=WANTED.test(text4)?parseJson(lineSchema,text4):void 0;
if(!line)return;if(line.type==="turn_context"){let{turn_id:turn,approvals_reviewer:reviewer}=line.payload;return{type:"c\
onfigured",turn,autoReview:(reviewer??"user")!=="user"}}let{payload}=line,at=Date.parse(line.timestamp)||0;switch(payload.
type){case"task_started":return{type:"started",turn:payload.turn_id};case"item_completed":return payload.item.type==="Pl\
an"?{type:"planned",turn:payload.turn_id}:{type:"compacted"};case"context_compacted":return{type:"compacted"};case"turn_\
aborted":return{type:"ended",turn:payload.turn_id,outcome:{state:"interrupted"},at};case"task_complete":{let reason=payload.
error&&failureOf(payload.error.codex_error_info);if(reason)return{type:"ended",turn:payload.turn_id,outcome:{state:"fail\
ed",reason},at};let isEmpty2=payload.last_agent_message===null&&payload.time_to_first_token_ms===void 0;return{type:"end\
ed",turn:payload.turn_id,outcome:{state:"completed"},at,...isEmpty2&&{empty:!0}}}case"function_call":case"custom_tool_ca\
ll":{let command4=parseJson(shellCall,payload.arguments??"")?.cmd;return{type:"called",call:payload.call_id,key:command4&&
keyOf4(command4)}}default:return{type:"returned",call:payload.call_id,at,ran:RAN.test(payload.output)}}}var Hook=object({pluginId:nullish2(string2()),enabled:boolean2(),trustStatus:string2()}),Hooks=object({data:array(object(
{hooks:array(Hook)}))});async function diagnoseHooks(){let{data}=await askCodex("hooks/list",{},Hooks),hooks2=data.flatMap(
folder=>folder.hooks).filter(({pluginId})=>pluginId===PLUGIN_ID);if(hooks2.length===0){let how=await isOn("hooks")?fix("\
Ask who manages this Codex whether `allow_managed_hooks_only` is set."):fix("Run:","codex features enable hooks");return[
hooksOff("Hooks are turned off.",how)]}if(hooks2.some(({enabled})=>!enabled))return[hooksOff("Some of Dirigo's hooks are\
 turned off.",fix("Turn them on under /hooks in Codex."))];if(hooks2.every(({trustStatus})=>trustStatus==="trusted"||trustStatus===
"managed"))return[];let trust='Start codex, and at "Hooks need review" choose "Trust all and continue".',unlock=`Codex s\
aves that in ${word(settingsPath())}, which is read-only. Make it writable first, and keep the new [hooks.state] tables.`;
return[fault("untrusted","Dirigo's hooks are not trusted yet.",fix(isReadOnly(settingsPath())?`${trust} ${unlock}`:trust))]}
function newestIn(folder){let entries2=existsSync12(folder)?readdirSync10(folder,{withFileTypes:!0}):[];for(let entry of entries2.
sort((a,b)=>b.name.localeCompare(a.name))){let path=join17(folder,entry.name),found=entry.isDirectory()?newestIn(path):entry.
name.startsWith("rollout-")&&path;if(found)return found}}var rollouts=env2=>({newest:()=>newestIn(join17(homeOf2(env2),"\
sessions")),end:"first",isKnown:lines=>lines.every(line=>line.includes('"session_meta"'))||lines.some(line=>readLine(line)?.
type==="started"),lost:"a failed turn is cleared instead of marked, and a blocked stop or an auto-reviewed approval is m\
arked wrongly"});var diagnose2=doctorOf(cli_exports2,{needsNode:!0,withoutDaemon:fix("Start it with:","codex --no-daemon"),sessions:[rollouts(
process.env)],quirks:[diagnoseHooks]});var codex={...cli_exports2,...installer2,diagnose:diagnose2};var cli_exports3={};__export(cli_exports3,{isChore:()=>isChore3,marketplaceFolder:()=>marketplaceFolder3,modeOf:()=>modeOf3,
name:()=>name3,pluginRootVariable:()=>pluginRootVariable2,program:()=>program3,tested:()=>tested3,title:()=>title3,traitsOf:()=>traitsOf3});var name3="copilot",title3="GitHub Copilot CLI",program3="copilot",tested3={main:"1.0.102",others:[]},pluginRootVariable2="\
COPILOT_PLUGIN_ROOT",marketplaceFolder3=".github/plugin",HEADLESS=["-p","--prompt"],SERVER=["--acp","--server","--headle\
ss","--environment-host"],VALUED3=`${HEADLESS.join(" ")} -i --interactive -n --name -C`,modeOf3=args=>{let{options}=readArguments(
args,VALUED3);return SERVER.some(option=>options.has(option))?"server":HEADLESS.some(option=>options.has(option))?"headl\
ess":"interactive"},CHORES3=`-v app login help init config update version workflow sessions memories plugin mcp skill in\
struction
  lsp sandbox completion`,isChore3=args=>hasOneOf(readArguments(args,VALUED3),CHORES3),FIRST_WITH_PROGRAM_STATUS2="1.0.1\
06",traitsOf3=(mode,{version:version2}={})=>mode==="headless"?{native:[]}:{native:isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS2)?
["program-status","progress"]:["progress"]};import{existsSync as existsSync15}from"node:fs";import{join as join20}from"node:path";var COMPLETED={state:"completed"},INTERRUPTED={state:"interrupted"},loose=schema=>_catch(optional(schema),void 0),[text2,
flag2]=[loose(string2()),loose(boolean2())],sessionId=string2().check(_regex(/^[\w-]{1,128}$/)),hookSchema2=object({sessionId,
timestamp:number2(),agentId:text2,initialPrompt:text2,notification_type:text2,trigger:text2,stopReason:text2}),DIALOG_OF_NOTIFICATION=new Map(
[["permission_prompt","permission"],["elicitation_dialog","question"]]);var lineSchema2=object({type:string2(),timestamp:pipe(pipe(string2(),transform(Date.parse)),number2()),agentId:text2,data:object(
{requestId:text2,toolCallId:text2,toolName:text2,toolRequests:loose(array(unknown())),phase:text2,hookType:text2,input:loose(
object({notificationType:text2})),output:loose(object({decision:text2,handled:flag2})),result:loose(object({kind:text2})),
errorType:text2,statusCode:loose(number2()),reason:text2,trigger:text2,outcome:text2,success:flag2,cancelled:flag2,shellExecution:loose(
object({})),toolTelemetry:loose(object({properties:loose(object({executionMode:text2}))}))})}),FAILURES=new Map([["authe\
ntication","auth"],["authorization","auth"],["rate_limit","rate_limit"],["quota","rate_limit"]]),DIALOG_OF_TOOL=new Map(
[["ask_user","question"],["exit_plan_mode","plan"]]),failed=({errorType,statusCode})=>({state:"failed",reason:FAILURES.get(
errorType)??failureOfStatus(statusCode)});function changeOfDialog({type,data,agentId:agent}){let{requestId="",toolCallId=""}=data,
dialog=DIALOG_OF_TOOL.get(data.toolName);if(type==="permission.requested")return{type:"asked",id:requestId,dialog:"permi\
ssion",agent};let shown=type==="hook.start"&&DIALOG_OF_NOTIFICATION.get(data.input?.notificationType);if(shown)return{type:"\
notified",dialog:shown};if(type==="permission.completed")return{type:"answered",id:requestId,refused:data.result?.kind===
"cancelled"};if(type==="tool.execution_start"&&dialog)return{type:"asked",id:toolCallId,dialog,agent};if(type!=="tool.ex\
ecution_complete")return;let leftShell=data.success&&data.toolTelemetry?.properties?.executionMode&&!data.shellExecution;
return{type:"answered",id:toolCallId,refused:!data.success,...leftShell&&{leftShell}}}function changeOfSubagent({type,data},agent){
return type==="subagent.started"||type==="user.message"?{type:"agent-began",agent}:type==="subagent.completed"||type==="\
subagent.failed"?{type:"agent-ended",agent,cancelled:data.cancelled??!1}:void 0}function changeOfTurn({type,data}){let ended=outcome=>({
type:"ended",by:"file",outcome});switch(type){case"user.message":return{type:"began",by:"file",turn:"prompt"};case"assis\
tant.turn_start":return{type:"began",by:"file",turn:"prompt",callsModel:!0};case"assistant.message":return{type:"replied",
isAnswer:data.toolRequests?.length===0&&data.phase!=="commentary"};case"assistant.turn_end":return{type:"call-ended"};case"\
hook.start":return data.hookType==="userPromptSubmitted"?{type:"submitted"}:void 0;case"hook.end":{let isBlocked=data.output?.
decision==="block";return data.hookType==="agentStop"?isBlocked?void 0:ended(COMPLETED):data.hookType==="userPromptSubmi\
tted"&&(isBlocked||data.output?.handled)?{type:"intercepted",isAnswered:!isBlocked}:void 0}case"abort":return ended(data.
reason==="autopilot_credit_limit"?{state:"failed",reason:"rate_limit"}:INTERRUPTED);case"session.error":return ended(failed(
data));case"session.compaction_start":return data.trigger==="manual"?{type:"began",by:"file",turn:"compaction"}:void 0;case"\
session.compaction_complete":return data.outcome==="cancelled"?{type:"compacted",outcome:INTERRUPTED}:{type:"compacted",
outcome:data.success?COMPLETED:failed(data)}}}function readLine2(json){let line=parseJson(lineSchema2,json);if(!line)return;
let change=changeOfDialog(line)??(line.agentId?changeOfSubagent(line,line.agentId):changeOfTurn(line));return{at:steady(
line.timestamp),change}}var SESSIONS_FOLDER="session-state",EVENTS_FILE="events.jsonl";import{existsSync as existsSync13,mkdirSync as mkdirSync2,writeFileSync as writeFileSync5}from"node:fs";import{join as join18}from"node:path";
import{pathToFileURL}from"node:url";var FOLDER="marketplace/copilot",COPIES="installed-plugins/dirigo",EXTENSION_FOLDER="extensions/dirigo",Plugins3=array(object(
{name:string2(),marketplace:string2(),version:nullish2(string2()),enabled:boolean2(),installedFrom:nullish2(string2())})),
home3=()=>homeOf("COPILOT_HOME",".copilot"),userSettings2=()=>join18(home3(),"settings.json"),commands3=marketplaceOf("c\
opilot",{remove:command3("copilot","plugin","marketplace","remove","dirigo","--force")}),backup=()=>settingsFile(userSettings2(),
parseJsonc,{entryInstalls:!0});function settings2(){let found=listingIn(userSettings2(),parseJsonc);if(!found)throw new Error(
`${word(userSettings2())} is not valid, and Copilot would overwrite it. Fix it first.`);return found}async function requireAccepted(){
if(!readText(userSettings2()).includes(":"))return;let loaded=await askJson(["copilot","config","--list","--json"],record(
string2(),unknown())),log=Object.keys(loaded).length===0&&newestOf(pathsIn(join18(home3(),"logs"))),why=log&&/Settings config error: (.*)/.
exec(readText(log))?.[1];if(why)throw new Error(`Copilot ignores all of ${word(userSettings2())}, because it rejects a v\
alue. Fix it first.
${why}`)}function unlist(){let{text:text4,run:run2}=command3("copilot","config","--rm",`enabledPlugins.${PLUGIN_ID}`);return{
text:text4,run:()=>listingIn(userSettings2(),parseJsonc)?.enabled===void 0?void 0:run2()}}async function removeFromSettings(){
if(!readText(userSettings2()).includes("dirigo"))return backup().putBackSteps(!1);let now=settings2();if(!backup().hasEntry())
return backup().putBackSteps(!1);if(isReadOnly(userSettings2()))return[takeOutByHand(userSettings2())];await requireAccepted();
let canPutBack=backup().putBackSteps(!1).length>0;return[...backup().setAsideSteps(),...commands3.removeSteps(now),...canPutBack?
[]:[unlist()],...backup().putBackSteps(!0)]}var extensionFile=()=>join18(home3(),EXTENSION_FOLDER,"extension.mjs"),EXTENSION=`\
import ${JSON.stringify(pathToFileURL(join18(STORE,FOLDER,"extension.mjs")).href)};
`,usesSandbox=()=>settingIn(userSettings2(),"sandbox.enabled")===!0||existsSync13(join18(home3(),"plugin-data/dirigo/dir\
igo/sandboxed")),lacksExtension=()=>usesSandbox()&&readText(extensionFile())!==EXTENSION;function extensionSteps(){function run2(){
mkdirSync2(join18(home3(),EXTENSION_FOLDER),{recursive:!0}),writeFileSync5(extensionFile(),EXTENSION)}return lacksExtension()?
[{text:`write ${word(extensionFile())}, for sandboxed sessions`,run:run2}]:[]}var installer3=installerOf(cli_exports3,{home:home3,
trace:{path:"settings.json",text:`"${PLUGIN_ID}"`},leftovers:[COPIES,EXTENSION_FOLDER,"plugin-data/dirigo"],follower:{},
uninstall:removeFromSettings,async find(){let{marketplace:marketplace2,enabled}=settings2(),found=(await askJson(["copil\
ot","plugin","list","--json"],Plugins3)).find(({name:name9,marketplace:marketplace3})=>`${name9}@${marketplace3}`===PLUGIN_ID);
if(!found)return await requireAccepted(),marketplace2?.path&&enabled?{error:`${word(marketplace2.path)} no longer holds \
it.`}:void 0;let from=found.installedFrom,folder=from?join18(from,FOLDER):join18(home3(),COPIES,"dirigo");return{...found,
folder,from,needsSetup:lacksExtension()}},install(){if(isDeclared(settings2()))return[...extensionSteps(),remark("Start \
Copilot again to load the new plugin.")];if(isReadOnly(userSettings2()))throw declareByHand(userSettings2());return[...backup().
setAsideSteps(),...commands3.installSteps(settings2()),...extensionSteps()]}});import{existsSync as existsSync14,readFileSync as readFileSync7}from"node:fs";import{join as join19}from"node:path";var LIST_FILE="open-sessions-state.json",listSchema3=record(string2(),object({working:boolean2()}));function readList2(home7){
let file=join19(home7,LIST_FILE);return existsSync14(file)?parseJson(listSchema3,new TextDecoder().decode(readFileSync7(
file))):void 0}var POLICY=process.env.COPILOT_TEST_MANAGED_SETTINGS_FILE_PATH||policyFile("GitHubCopilot","github-copilot","managed-set\
tings.json");function diagnoseList(){let file=join20(home3(),LIST_FILE);return existsSync15(file)&&!readList2(home3())?[
unreadableSession(file,"an outcome flashes before a queued message, and `/clear` leaves the last outcome")]:[]}function diagnoseSandbox(){
return lacksExtension()?[fault("sandbox","Sessions in Copilot's sandbox get no mark without Dirigo's extension.",runSetup(
cli_exports3))]:[]}var diagnose3=doctorOf(cli_exports3,{settings:[managedHooksOnly(()=>[POLICY]),offSwitch("disableAllHo\
oks",()=>[...projectSettingsIn(".github/copilot"),userSettings2()])],needsNode:!0,sessions:[{newest:()=>newestOf(pathsIn(
join20(home3(),SESSIONS_FOLDER)).map(folder=>join20(folder,EVENTS_FILE))),end:"first",isKnown:lines=>lines.some(line=>readLine2(
line)),lost:"a failed or interrupted turn is cleared instead of marked, and `waiting` lasts until the turn ends"}],quirks:[
diagnoseList,diagnoseSandbox]});var copilot={...cli_exports3,...installer3,diagnose:diagnose3};var cli_exports4={};__export(cli_exports4,{isChore:()=>isChore4,modeOf:()=>modeOf4,name:()=>name4,program:()=>program4,tested:()=>tested4,
title:()=>title4,toolVariables:()=>toolVariables2,traitsOf:()=>traitsOf4});var name4="gemini",title4="Gemini CLI",program4="gemini",tested4={main:"0.72.0",others:[]},toolVariables2=["GEMINI_CLI=1"],
VALUED4="-p --prompt -i --prompt-interactive -m --model -o --output-format -e --extensions",modeOf4=args=>{let{options}=readArguments(
args,VALUED4);return options.has("--acp")||options.has("--experimental-acp")?"server":options.has("-p")||options.has("--\
prompt")?"headless":"interactive"},CHORES4=`-v -l --list-extensions --list-models --list-sessions --delete-session mcp e\
xtensions extension
  skills skill hooks hook gemma models`,isChore4=args=>hasOneOf(readArguments(args,VALUED4),CHORES4),traitsOf4=()=>({native:[],
wantsBanner:!0});import{existsSync as existsSync17,realpathSync as realpathSync5}from"node:fs";import{dirname as dirname8,join as join22}from"node:path";import{existsSync as existsSync16}from"node:fs";import{homedir as homedir6}from"node:os";import{join as join21,resolve as resolve5}from"node:path";var INSTALLED="extensions/dirigo",Manifest=object({version:string2()}),Origin=object({source:string2(),type:string2()}),
Enablement=object({dirigo:object({overrides:array(string2())})}),home4=()=>resolve5(process.env.GEMINI_CLI_HOME||homedir6(),
".gemini"),installed=()=>join21(home4(),INSTALLED),origin=()=>parseJson(Origin,readText(join21(installed(),".gemini-exte\
nsion-install.json")));function isEnabledIn(folder){return!parseJson(Enablement,readText(join21(home4(),"extensions/exte\
nsion-enablement.json")))?.dirigo.overrides?.findLast(each=>{let[path,here]=[each.replace(/^!|\*$/g,""),join21(folder,"/")];
return each.endsWith("*")?here.startsWith(path):here===path})?.startsWith("!")}var uninstall=()=>existsSync16(installed())?
[command3("gemini","extensions","uninstall","dirigo")]:[],TRUSTING=["env","GEMINI_CLI_TRUST_WORKSPACE=true"],install2=command3(
...TRUSTING,"gemini","extensions","install",pluginFolder(STORE,name4),"--consent"),installer4=installerOf(cli_exports4,{
home:home4,trace:{path:INSTALLED},addsFiles:!0,follower:{},install:()=>[...uninstall(),install2],uninstall,find(){if(!existsSync16(
installed()))return;let{type,source:from}=origin()??{},folder=type==="link"&&from||installed(),manifest=parseJson(Manifest,
readText(join21(folder,"gemini-extension.json"))),error2=manifest?void 0:"its gemini-extension.json is missing or damage\
d";return{...manifest,folder,from,enabled:[homedir6(),process.cwd()].every(isEnabledIn),error:error2}}});var time3=pipe(string2().check(_regex(/^\d{4}-/)),transform(text4=>steady(Date.parse(text4)))).check(refine(Number.isFinite));var Call=object({name:string2(),status:string2(),timestamp:optional(time3),args:optional(object({command:optional(unknown())})),
result:optional(unknown())}),Line=union([object({type:string2(),timestamp:time3,content:unknown(),toolCalls:optional(array(
Call))}),object({kind:literal("subagent"),startTime:time3}),object({$rewindTo:string2()})]);var isMessage=json=>"type"in(parseJson(Line,json)??{});var{GEMINI_CLI_SYSTEM_SETTINGS_PATH,GEMINI_CLI_SYSTEM_DEFAULTS_PATH}=process.env,POLICY2=GEMINI_CLI_SYSTEM_SETTINGS_PATH||
policyFile("GeminiCli","gemini-cli","settings.json"),DEFAULTS=GEMINI_CLI_SYSTEM_DEFAULTS_PATH||join22(dirname8(POLICY2),
"system-defaults.json"),files=()=>[POLICY2,join22(process.cwd(),".gemini/settings.json"),join22(home4(),"settings.json"),
DEFAULTS],transcripts=()=>pathsIn(join22(home4(),"tmp")).flatMap(project=>pathsIn(join22(project,"chats"))).filter(path=>/\/session-[^/]*$/.
test(path));function hasMessage(lines){let others=lines.filter(line=>!/^\{"(sessionId|\$\w+)":/.test(line));return others.
length===0||others.some(isMessage)}function diagnoseSandbox2(){let setting=files().map(file=>settingIn(file,"tools.sandb\
ox")).find(each=>each!=null),value=process.env.GEMINI_SANDBOX?.trim()||(setting instanceof Object?Object(setting).enabled:
setting);if(!value||/^(0|false)$/i.test(`${value}`))return[];let text4="Gemini CLI's sandbox keeps hooks from reaching t\
he terminal, so a sandboxed session gets no mark.",how=fix("Where you need the mark more than the sandbox, start it with\
:","GEMINI_SANDBOX=false gemini");return[fault("sandbox",text4,how)]}function judgeAllowed(patterns,file){if(!Array.isArray(
patterns)||patterns.length===0)return!1;let{source=""}=origin()??{},from=existsSync17(source)?realpathSync5(source):source;
function allows(pattern){try{return new RegExp(pattern).test(from)}catch{return!1}}if(from&&patterns.some(allows))return!1;
let how=fix(`Have "security.allowedExtensions" in ${word(file)} match this origin:`,from||"none is on record");return hooksOff(
"A list of allowed extensions keeps the extension from loading.",how)}var diagnose4=doctorOf(cli_exports4,{settings:[{files,
key:"hooksConfig.enabled",judge:(isOn2,file)=>isOn2===!1&&hooksOff("All hooks are turned off.",fix(`In ${word(file)}, un\
der "hooksConfig", set:`,'"enabled": true'))},offList({key:"hooksConfig.disabled",files,isJoined:!0},"the extension's ho\
oks",fix("In Gemini CLI, type:","/hooks enable dirigo")),{files,key:"security.allowedExtensions",judge:judgeAllowed}],needsNode:!0,
sessions:[{newest:()=>newestOf(transcripts()),end:"last",isKnown:hasMessage,lost:"every outcome, for which the tab is cl\
eared; after Esc it stays as it was until the next prompt"}],quirks:[diagnoseSandbox2]});var gemini={...cli_exports4,...installer4,diagnose:diagnose4};var cli_exports5={};__export(cli_exports5,{isChore:()=>isChore5,marketplaceFolder:()=>marketplaceFolder4,modeOf:()=>modeOf5,
name:()=>name5,pluginRootVariable:()=>pluginRootVariable3,program:()=>program5,tested:()=>tested5,title:()=>title5,toolVariables:()=>toolVariables3,
traitsOf:()=>traitsOf5});var name5="grok",title5="Grok Build",program5="grok",tested5={main:"1.0.41",others:[]},toolVariables3=["GROK_AGENT=1"],pluginRootVariable3="\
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
{native:isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS3)?["program-status","progress"]:["progress"]};import{dirname as dirname10,join as join25}from"node:path";function getLineColFromPtr(string3,ptr){let lines=string3.slice(0,ptr).split(/\r?\n/);return[lines.length,lines.pop().length+
1]}function makeCodeBlock(string3,line,column){let lines=string3.split(/\r?\n/),codeblock="",numberLen=(Math.log10(line+
1)|0)+1;for(let i=line-1;i<=line+1;i++){let l=lines[i-1];l&&(codeblock+=i.toString().padEnd(numberLen," "),codeblock+=":\
  ",codeblock+=l,codeblock+=`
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
x("unfinished string",ctx,startPtr)}var DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,TomlDate=class _TomlDate extends Date{#hasDate=!1;#hasTime=!1;#offset=null;constructor(date2,fasttype,unsafeDelim){
let hasDate=!0,hasTime=!0,offset="Z",c;if(typeof date2=="string")if(fasttype)prep:{if(fasttype<3){if(+date2.slice(11,13)>
23){date2="";break prep}fasttype===2?(offset=null,date2+="Z"):(c=date2.charCodeAt(date2.length-1))!==90&&c!==122&&(offset=
date2.slice(date2.length-6)),unsafeDelim&&(date2=date2.slice(0,10)+"T"+date2.slice(11))}else fasttype===4&&(date2=+date2.
slice(0,2)>23?"":`0000-01-01T${date2}Z`);hasDate=fasttype!==4,hasTime=fasttype!==3}else{let match=date2.match(DATE_TIME_RE);
match?(match[1]||(hasDate=!1,date2=`0000-01-01T${date2}`),hasTime=!!match[2],hasTime&&date2[10]===" "&&(date2=date2.replace(
" ","T")),match[2]&&+match[2]>23?date2="":(offset=match[3]||null,!offset&&hasTime&&(date2+="Z"))):date2=""}super(date2),
isNaN(this.getTime())||(this.#hasDate=hasDate,this.#hasTime=hasTime,this.#offset=offset)}isDateTime(){return this.#hasDate&&
this.#hasTime}isLocal(){return!this.#hasDate||!this.#hasTime||!this.#offset}isDate(){return this.#hasDate&&!this.#hasTime}isTime(){
return this.#hasTime&&!this.#hasDate}isValid(){return this.#hasDate||this.#hasTime}toISOString(){let iso=super.toISOString();
if(this.isDate())return iso.slice(0,10);if(this.isTime())return iso.slice(11,23);if(this.#offset===null)return iso.slice(
0,-1);if(this.#offset==="Z"||this.#offset==="z")return iso;let offset=+this.#offset.slice(1,3)*60+ +this.#offset.slice(4,
6);return offset=this.#offset[0]==="-"?offset:-offset,new Date(this.getTime()-offset*6e4).toISOString().slice(0,-1)+this.#offset}static wrapAsOffsetDateTime(jsDate,offset="\
Z"){let date2=new _TomlDate(jsDate);return date2.#offset=offset,date2}static wrapAsLocalDateTime(jsDate){let date2=new _TomlDate(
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
e.message:""+e,ctx,errPtr)}}function skipComment(ctx){for(;ctx.p<ctx.s.length;ctx.p++){let c=ctx.s.charCodeAt(ctx.p);if(c===10)break;if(c===13&&ctx.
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
xpected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished array",ctx,startPtr)}function peekTable(ctx,key,table,meta2,type){let t=table,m=meta2,k,hasOwn=!1,state;for(let i=0;i<key.length;i++){if(i){if(t=
hasOwn?t[k]:t[k]=Object.create(null),m=(state=m[k]).c,type===0&&(state.t===1||state.t===2))return null;if(state.t===2){let l=t.
length-1;t=t[l],m=m[l].c}}if(k=key[i],(hasOwn=Object.hasOwn(t,k))&&m[k]?.t===0&&m[k]?.d)return null;if(!hasOwn){let unsafe=k===
"__proto__";if(ctx.uk&&(unsafe||k==="constructor"))return!1;unsafe&&(Object.defineProperty(t,k,{enumerable:!0,configurable:!0,
writable:!0}),Object.defineProperty(m,k,{enumerable:!0,configurable:!0,writable:!0})),m[k]={t:i<key.length-1&&type===2?3:
type,d:!1,i:0,c:Object.create(null)}}}if(state=m[k],state.t!==type&&!(type===1&&state.t===3)||(type===2&&(state.d||(state.
d=!0,t[k]=[]),t[k].push(t=Object.create(null)),state.c[state.i++]=state={t:1,d:!1,i:0,c:Object.create(null)}),state.d))return null;
if(state.d=!0,type===1)t=hasOwn?t[k]:t[k]=Object.create(null);else if(type===0&&hasOwn)return null;return[k,t,state.c]}function validateTablePeek(ctx,peek,ptr){
(peek===null||ctx.uk===2)&&TomlError.x(peek===null?"trying to redefine an already defined table or value":"document cont\
ains an unsafe property",ctx,ptr)}function parse3(toml,options={}){let ctx={s:toml,p:0,d:options.maxDepth??1e3,bi:options.
integersAsBigInt??!1,ld:options.useLegacyDate??!0,uk:options.unsafeKeyBehaviour==="throw"?2:options.unsafeKeyBehaviour===
"drop"?1:0},res=Object.create(null),meta2=Object.create(null),tmp,skipping=!1,tbl=res,m=meta2;for(toml.charCodeAt(0)===65279&&
ctx.p++,skipVoid(ctx);ctx.p<toml.length;){if(toml.charCodeAt(ctx.p)===91){let isTableArray=toml.charCodeAt(++ctx.p)===91;
tmp=ctx.p+=+isTableArray,skipping=!1;let k=parseKey(ctx,93);isTableArray&&(toml.charCodeAt(ctx.p)!==93&&TomlError.x("exp\
ected end of table array declaration",ctx),ctx.p++);let p=peekTable(ctx,k,res,meta2,isTableArray?2:1);p?(m=p[2],tbl=p[1]):
(validateTablePeek(ctx,p,tmp),skipping=!0)}else{tmp=ctx.p;let k=parseKey(ctx),p=peekTable(ctx,k,tbl,m,0);!p&&!skipping&&
validateTablePeek(ctx,p,tmp),skipVoid(ctx,!0,!0);let v=extractValue(ctx,void 0);p&&!skipping&&(p[1][p[0]]=v)}skipVoid(ctx,
!0),ctx.p<toml.length&&(tmp=toml.charCodeAt(ctx.p))!==10&&(tmp!==13||toml.charCodeAt(ctx.p+1)!==10)&&TomlError.x("each k\
ey-value declaration must be followed by an end-of-line",ctx),skipVoid(ctx)}return res}var HAS_WELLFORMED=!!"".isWellFormed;import{existsSync as existsSync18,readdirSync as readdirSync11}from"node:fs";import{basename as basename9,dirname as dirname9,
join as join23}from"node:path";var COMPLETED2={state:"completed"},INTERRUPTED2={state:"interrupted"},FAILED={state:"failed"},cancelled=why=>/^(max_turns|no_progress)/.
test(why??"")?FAILED:INTERRUPTED2,time4=pipe(string2().check(_regex(/^\d{4}-/)),transform(text4=>steady(Date.parse(text4)))),
text3=optional(nullable(string2()));var turnRow=object({ts:time4,type:string2(),outcome:text3,cancellation_category:text3,cancellation_context:optional(_catch(
object({reason:text3}),{})),tool_name:text3,decision:text3}),UNWANTED_TURN_ROW=/"type":"(phase_changed|tool_started|first_token)"/,
DIALOGS=new Map([["ask_user_question","question"],["exit_plan_mode","plan"]]);function changeOfTurnRow(row){let dialog=DIALOGS.
get(row.tool_name);switch(row.type){case"mcp_config_resolved":return{type:"loading"};case"turn_started":case"loop_starte\
d":return{type:"working",by:"files"};case"permission_requested":return{type:"requested"};case"permission_resolved":return row.
decision==="allow"?{type:"resolved",refused:!1,opens:dialog}:{type:"resolved",refused:row.decision!=="followup"};case"to\
ol_completed":return dialog&&{type:"answered",dialog};case"turn_ended":{let outcomes={completed:COMPLETED2,error:FAILED,
cancelled:cancelled(row.cancellation_category??row.cancellation_context?.reason)};return{type:"ended",outcome:new Map(Object.
entries(outcomes)).get(row.outcome??"")}}}}function readTurnLine(line,session){if(UNWANTED_TURN_ROW.test(line))return;let row=parseJson(
turnRow,line);if(!row)return{type:"lost",session,at:steady()};let change=changeOfTurnRow(row);return change&&{...change,
session,at:row.ts}}var updateRow=object({params:object({update:object({sessionUpdate:string2(),child_session_id:text3,stop_reason:text3}),_meta:object(
{agentTimestampMs:number2(),cancellationCategory:text3})})});var logRow=object({ts:time4,sid:string2(),msg:string2(),ctx:object({rewind_disposition:text3,error_type:text3,status_code:optional(
nullable(number2())),kind:text3,prompt_len:optional(number2())})});var TURNS_FILE="events.jsonl";function groupsOf(home7){let root=join23(home7,"sessions");return(existsSync18(root)?readdirSync11(root,{withFileTypes:!0}):
[]).filter(entry=>entry.isDirectory()).map(({name:name9})=>join23(root,name9))}import{existsSync as existsSync19}from"node:fs";import{join as join24}from"node:path";var FOLDER2="marketplace/grok",START_HOOKS=join24(FOLDER2,"start-hooks"),[HOOKS_FILE,HOOK_SCRIPT]=["dirigo.json","dirigo\
.sh"],Plugins4=array(object({name:string2(),version:nullish2(string2()),path:string2(),source:nullish2(string2())})),Inspection=object(
{mcpServers:array(object({source:object({plugin_name:optional(string2())})}))}),Names=optional(array(string2())),Settings2=object(
{plugins:optional(object({enabled:Names,disabled:Names}))}),home5=()=>homeOf("GROK_HOME",".grok"),settingsPath2=()=>join24(
home5(),"config.toml"),settings3=()=>settingsFile(settingsPath2(),parse3),copies=async()=>(await askJson(["grok","plugin",
"list","--json"],Plugins4)).filter(({name:name9})=>name9==="dirigo"),isEnabled=async()=>(await askJson(["grok","inspect",
"--json"],Inspection)).mcpServers.some(({source})=>source.plugin_name==="dirigo");function requireEnabledIfReadOnly(){if(!isReadOnly(
settingsPath2()))return;let{enabled=[],disabled=[]}=parse(Settings2,parse3(readText(settingsPath2()))).plugins??{};if(enabled.
includes("dirigo")&&!disabled.includes("dirigo"))return;let others=disabled.filter(name9=>name9!=="dirigo");throw addByHand(
settingsPath2(),["[plugins]",`enabled = ${JSON.stringify([...new Set([...enabled,"dirigo"])])}`,...others.length<disabled.
length?[`disabled = ${JSON.stringify(others)}`]:[]])}var uninstallAll=async()=>(await copies()).map(()=>command3("grok",
"plugin","uninstall","dirigo")),hooksFolder=()=>join24(home5(),"hooks"),startHookPaths=()=>[HOOKS_FILE,HOOK_SCRIPT].map(
name9=>join24(hooksFolder(),name9)),hasStartHooks=()=>holds(hooksFolder(),join24(SOURCE,START_HOOKS)),addStartHooks=()=>({
text:`copy ${HOOKS_FILE} and ${HOOK_SCRIPT} into ${word(hooksFolder())}`,run(){for(let name9 of[HOOK_SCRIPT,HOOKS_FILE])
replace(join24(hooksFolder(),name9),join24(STORE,START_HOOKS,name9))}});function startHookSteps(){return hasStartHooks()?
[]:isReadOnly(hooksFolder())?[remark(`${word(hooksFolder())} is read-only. Add the files in ${word(join24(STORE,START_HOOKS))}\
 by hand.`)]:[addStartHooks()]}var installer5=installerOf(cli_exports5,{home:home5,trace:{path:"installed-plugins/regist\
ry.json",text:'"dirigo"'},leftovers:["logs/mcp/dirigo.stderr.log"],addsFiles:!0,follower:{},async find(){let[found,...others]=await copies();
if(found)return{version:found.version,folder:[join24(found.path,FOLDER2)].find(existsSync19)??found.path,from:found.source,
needsSetup:!hasStartHooks(),enabled:await isEnabled(),error:others.length>0?`it is installed ${others.length+1} times`:void 0}},
async install(){return requireEnabledIfReadOnly(),[...settings3().setAsideSteps(),...await uninstallAll(),commandInStore(
"grok","plugin","install",`./${FOLDER2}`,"--trust"),command3("grok","plugin","enable","dirigo"),...startHookSteps()]},async uninstall(){
let steps=await uninstallAll();return[...steps.length>0?[...settings3().setAsideSteps(),...steps]:[],...deletionsWithFolder(
hooksFolder(),startHookPaths()),...settings3().putBackSteps(steps.length>0)]}});function diagnoseStartHooks(){return hasStartHooks()?[]:[note("no-start-hooks","The start hooks are missing or outdated,\
 so in auto mode a model's review can show as waiting.",runSetup(cli_exports5))]}function lastPrompted(){let sessions=groupsOf(
home5()).flatMap(pathsIn),newest=newestOf(sessions.map(folder=>join25(folder,"rewind_points.jsonl")));return newest&&join25(
dirname10(newest),TURNS_FILE)}function hasTurn(lines){let types=lines.map(line=>readTurnLine(line,"")?.type);return types.
slice(types.lastIndexOf("lost")+1).some(type=>type==="working"||type==="ended")}var diagnose5=doctorOf(cli_exports5,{settings:[
offList({key:"disabled_mcp_servers",files:()=>[settingsPath2()],parse:parse3},"the plugin's MCP server, through which it\
 works",fix("Run:","grok mcp enable dirigo"))],needsNode:!0,withoutDaemon:fix("Put this under [cli] in Grok's config.tom\
l:","use_leader = false"),sessions:[{newest:lastPrompted,end:"last",isKnown:hasTurn,lost:"every state, until `/reload-pl\
ugins` loads the hooks; then an approval shows only once its tool has ended"}],quirks:[diagnoseStartHooks]});var grok={...cli_exports5,...installer5,diagnose:diagnose5};var cli_exports6={};__export(cli_exports6,{isChore:()=>isChore6,modeOf:()=>modeOf6,name:()=>name6,program:()=>program6,tested:()=>tested6,
title:()=>title6,traitsOf:()=>traitsOf6});var VALUED6=`--log-level --port --hostname --mdns-domain --cors -m --model -s --session --prompt --agent --replay-limit
  --command --format -f --file --title --attach -p --password -u --username --dir --variant --server`,SERVICES="serve we\
b acp models auth providers mcp agent debug stats export import github session plugin db",INTERACTIVE=["-i","--interacti\
ve"],CHORES6="-v --completions completion upgrade update uninstall plug api service reload pair";function commandLineOf({
valued="",services=""}={}){let read2=args=>readArguments(args,`${VALUED6} ${valued}`.trim());return{modeOf(args){let{words,
options}=read2(args),[subcommand=""]=words;return subcommand&&`${SERVICES} ${services}`.split(" ").includes(subcommand)?
"server":subcommand==="run"&&!INTERACTIVE.some(flag3=>options.has(flag3))?"headless":"interactive"},isChore:args=>hasOneOf(
read2(args),CHORES6)}}var name6="opencode",title6="OpenCode",program6="opencode",tested6={main:"1.19.5",others:["1.15.13","2.2.5"]},{modeOf:modeOf6,
isChore:isChore6}=commandLineOf(),traitsOf6=(_,{version:version2}={})=>({native:isAtLeast(version2,"2")?["root-record"]:
[]});import{existsSync as existsSync20}from"node:fs";import{homedir as homedir7}from"node:os";import{join as join26}from"node:path";var[SERVER2,TUI]=["dirigo.js","dirigo"];function layoutOf({name:name9,program:program9,homeFolders,ownPackage,firstV2,pluginPackage}){
let home7=()=>join26(configHome(),name9),copiesIn=folder=>[SERVER2,TUI].map(part=>join26(home7(),folder,part)).filter(isThere),
copies2=()=>["plugins","plugin"].flatMap(copiesIn),configFiles=stem=>["json","jsonc"].map(extension=>join26(home7(),`${stem}\
.${extension}`)),tuiSettings=()=>configFiles("tui").map(file=>settingsFile(file,parseJsonc)),isV1=async()=>!firstV2||isOlder(
await versionOf(program9),firstV2),hasOwnPackage=folder=>existsSync20(join26(folder,"node_modules"))&&readText(join26(folder,
"package-lock.json")).includes(`"${ownPackage}"`);function loadsWithoutWaiting(){if(process.env.npm_config_offline==="tr\
ue")return!0;let others=[...homeFolders.map(folder=>join26(homedir7(),folder)),process.env[`${name9.toUpperCase()}_CONFI\
G_DIR`]??""];return[home7(),...others.filter(existsSync20)].every(folder=>isReadOnly(folder)||hasOwnPackage(folder))}return{
home:home7,plugins:()=>join26(home7(),"plugins"),copiesIn,copies:copies2,configFiles,tuiSettings,packageEntries:()=>pluginPackage?
mentions([name9,"tui"].flatMap(configFiles),pluginPackage):[],hasServerPart:()=>copies2().some(path=>path.endsWith(`/${SERVER2}`)),
canHaveServerPart:async()=>!await isV1()||loadsWithoutWaiting(),lacksTuiEntry:async()=>await isV1()&&!tuiSettings().some(
file=>file.hasEntry())}}async function diagnose6(variant){let{name:name9,title:title9,program:program9,installsOnlyForPlugins}=variant,{canHaveServerPart,
copies:copies2,hasServerPart,lacksTuiEntry,packageEntries}=layoutOf(variant),findings=[],pure=`${name9.toUpperCase()}_PU\
RE`;if(/^(1|true)$/i.test(process.env[pure]??"")&&findings.push(hooksOff(`${pure} turns all plugins off.`,fix("Run:",`un\
set ${pure}`))),copies2().length===0)return findings;let places=packageEntries();if(places.length>0&&findings.push(fault(
"broken","The plugin is also loaded as a package.",fix("Take it out of:",...places))),await lacksTuiEntry()){let text4=`\
tui.json does not list the plugin, so \`/new\` keeps the mark and \`${program9} attach\` has none.`;findings.push(note("\
no-tui-plugin",text4,runSetup(variant)))}if(hasServerPart()){if(!await canHaveServerPart()){let text4=`The server part h\
as ${title9} wait for npm as it starts, for over a minute if the registry is out of reach.`;findings.push(fault("slow-st\
art",text4,runSetup(variant)))}}else{let text4=`\`${program9} run\` gets no mark, because the server part would have ${title9}\
 wait for npm as it starts.`,how=installsOnlyForPlugins?"With the npm registry in reach, run:":`Start ${title9} once wit\
h the npm registry in reach, then run:`;findings.push(note("no-server-plugin",text4,runSetup(variant,how)))}return findings}import{existsSync as existsSync21,lstatSync as lstatSync6,readFileSync as readFileSync8}from"node:fs";import{basename as basename10,
join as join27}from"node:path";var NPM_GIVES_UP=["npm_config_fetch_retries=0","npm_config_fetch_timeout=10000"];function installerFor(variant){let{name:name9,
title:title9,program:program9,installsOnlyForPlugins}=variant,layout=layoutOf(variant),{plugins,copies:copies2,copiesIn,
tuiSettings,hasServerPart,canHaveServerPart,lacksTuiEntry}=layout,strays=()=>copiesIn("plugin"),original=part=>join27(pluginFolder(
SOURCE,name9),part),areCurrent=paths=>paths.some(path=>basename10(path)===TUI)&&paths.every(path=>isSame2(path,original(
basename10(path)))),listTui=()=>command3("env",...NPM_GIVES_UP,program9,"plugin",join27(plugins(),TUI),"-g");function tuiEntrySteps(){
let file=layout.configFiles("tui").find(existsSync21)??join27(layout.home(),"tui.json");if(isReadOnly(file))throw addByHand(
file,[`"plugin": ${JSON.stringify([join27(plugins(),TUI)])}`]);if(existsSync21(file)&&readFileSync8(file,"utf8").startsWith(
"\uFEFF"))throw new Error(`${word(file)} starts with a byte order mark (BOM), which \`${program9} plugin\` rejects. Save \
it without one, then run setup again.`);return[...tuiSettings().flatMap(settings5=>settings5.setAsideSteps()),listTui()]}
function copyParts(){for(let part of[TUI,SERVER2])replace(join27(plugins(),part),join27(pluginFolder(STORE,name9),part))}
async function dropSlowServerPart(){if(await canHaveServerPart())return;erase(join27(plugins(),SERVER2));let until=installsOnlyForPlugins?
"you run setup with the npm registry in reach":`${title9} has installed its own npm package, and you run setup again`;return`\
\`${program9} run\` gets no mark until ${until}.`}async function install4(){let listing=await lacksTuiEntry()?tuiEntrySteps():
[],wouldWait=!await canHaveServerPart();if(isReadOnly(plugins())){if(areCurrent(copiesIn("plugins")))return listing;throw addByHand(
plugins(),(wouldWait?[TUI]:[TUI,SERVER2]).map(original).map(word))}let drop={text:`delete ${SERVER2} there if ${title9} \
would wait for npm at each start`,run:dropSlowServerPart};return[{text:`copy the plugin into ${word(plugins())}`,run:copyParts},
...listing.length===0&&wouldWait&&installsOnlyForPlugins?[listTui()]:listing,...wouldWait?[drop]:[]]}return{removesByCommand:!1,
trace:()=>copies2()[0],async plugin(){if(copies2().length===0){let managedIn=layout.packageEntries();return managedIn.length>
0?{current:!1,bySetup:!1,enabled:!0,managedIn}:void 0}let isLinked=copies2().some(path=>lstatSync6(path).isSymbolicLink()),
hasRightParts=await canHaveServerPart()?hasServerPart():!hasServerPart()&&!installsOnlyForPlugins;return{version:/"version": "(.*?)"/.
exec(readText(join27(plugins(),"dirigo/package.json")))?.[1],current:areCurrent(copies2()),bySetup:!isLinked&&hasRightParts&&
strays().length===0&&!await lacksTuiEntry(),enabled:!0,error:strays().length>0&&copiesIn("plugins").length>0?"it is inst\
alled 2 times":void 0}},installSteps:async()=>[...deletions(...strays()),...await install4()],async removeSteps(){let found=copies2();
return[...deletionsWithFolder(plugins(),found),...tuiSettings().flatMap(file=>file.putBackSteps(found.length>0))]}}}var cliOf2=variant=>({...variant,...installerFor(variant),diagnose:()=>diagnose6(variant)}),opencode=cliOf2({...cli_exports6,
homeFolders:[".opencode"],ownPackage:"@opencode-ai/plugin",firstV2:"2",pluginPackage:/@dirigo\/opencode-plugin/});var cli_exports7={};__export(cli_exports7,{isChore:()=>isChore7,modeOf:()=>modeOf7,name:()=>name7,program:()=>program7,tested:()=>tested7,
title:()=>title7,traitsOf:()=>traitsOf7});var name7="kilo",title7="Kilo",program7="kilo",tested7={main:"7.7.7",others:[]},{modeOf:modeOf7,isChore:isChore7}=commandLineOf(
{valued:"--worktree",services:"console cloud roll-call profile remote daemon config worktree help"}),traitsOf7=()=>({native:[]});var kilo=cliOf2({...cli_exports7,homeFolders:[".kilo",".kilocode"],ownPackage:"@kilocode/plugin",installsOnlyForPlugins:!0});var cli_exports8={};__export(cli_exports8,{isChore:()=>isChore8,modeOf:()=>modeOf8,name:()=>name8,oldest:()=>oldest,program:()=>program8,
tested:()=>tested8,title:()=>title8,traitsOf:()=>traitsOf8});var name8="pi",title8="pi",program8="pi",tested8={main:"1.10.0",others:[]},oldest="0.80.4",VALUED7=`--mode --provider --\
model --api-key --system-prompt --append-system-prompt -n --name --session
  --session-id --fork --session-dir --models -t --tools --exclude-tools --thinking --export -e --extension --skill
  --prompt-template --theme --use-theme --tui-mode --agent-dir`,SERVICES2="install remove uninstall update list config a\
uth mcp".split(" "),GROUP=/^-[a-z]{2,}$/,argumentsOf3=args=>readArguments(args.filter(arg=>!GROUP.test(arg)),VALUED7),modeOf8=args=>{
let{options}=argumentsOf3(args),mode=options.get("--mode");return mode==="rpc"||SERVICES2.includes(args[0]??"")?"server":
mode==="json"||options.has("-p")||options.has("--print")?"headless":"interactive"},CHORES7="-v --export --list-models",isChore8=args=>hasOneOf(
argumentsOf3(args),CHORES7),FIRST_WITH_PROGRAM_STATUS4="1.1.0",traitsOf8=(mode,{env:env2,version:version2=tested8.main}={})=>{
let sendsStatus=env2?.PI_PROGRAM_STATUS!=="0"&&isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS4);return{wantsBanner:!0,native:mode===
"interactive"&&sendsStatus?["program-status"]:[]}};import{existsSync as existsSync22}from"node:fs";import{homedir as homedir8}from"node:os";import{join as join28,resolve as resolve6}from"node:path";var FOLDER3="marketplace/pi",expand=path=>path.replace(/^~(?=\/|$)/,()=>homedir8()),home6=()=>expand(process.env.PI_CODING_AGENT_DIR||
"~/.pi/agent"),settings4=()=>join28(home6(),"settings.json"),Package=object({source:string2(),extensions:optional(array(
string2()))}),Settings3=object({packages:optional(array(union([string2(),Package])))}),Manifest2=object({name:literal("d\
irigo"),version:string2()}),manifestIn=folder=>parseJson(Manifest2,readText(join28(folder,"package.json")));function entries(){
let read2=parseJson(Settings3,readText(settings4())||"{}");if(!read2)throw new Error(`${word(settings4())} is not valid \
JSON, or its "packages" are not a list`);return(read2.packages??[]).map(entry=>typeof entry=="string"?{source:entry,extensions:void 0}:
entry).map(({source,extensions})=>({folder:resolve6(home6(),expand(source)),enabled:extensions?.length!==0&&!extensions?.
some(filter=>/^[-!].*(dirigo\.js|\*)$/.test(filter))})).filter(({folder})=>folder.endsWith(`/${FOLDER3}`)&&(!existsSync22(
folder)||manifestIn(folder)))}var uninstall2=()=>entries().map(({folder})=>isReadOnly(settings4())?remark(`${word(settings4())}\
 is read-only. Take ${word(folder)} out of its "packages" by hand.`):command3("pi","remove",folder));function install3(){
let stored=join28(STORE,FOLDER3);if(!isReadOnly(settings4()))return[...uninstall2(),command3("pi","install",stored)];if(entries().
some(({folder,enabled})=>folder===stored&&enabled))return[];throw addByHand(settings4(),[`"packages": ${JSON.stringify([
stored])}`])}var installer6=installerOf(cli_exports8,{home:home6,trace:{path:"settings.json",text:`/${FOLDER3}"`},install:install3,
uninstall:uninstall2,find(){let[entry,...others]=entries();if(!entry)return;let{folder}=entry,error2=existsSync22(folder)?
void 0:`${word(folder)} is gone`;return{...entry,version:manifestIn(folder)?.version,from:folder,needsSetup:others.length>
0,error:error2}}});async function diagnose7(){let folders=entries().map(({folder})=>folder);if(folders.length<2)return[];let text4=`The plu\
gin is installed ${folders.length} times. Only the first copy reports.`;return[note("installed-twice",text4,fix("Take th\
e others out with `pi remove`:",...folders.slice(1)))]}var pi={...cli_exports8,...installer6,diagnose:diagnose7};var CLIS=[claude,codex,opencode,grok,pi,copilot,gemini,kilo];runHelper(CLIS);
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
