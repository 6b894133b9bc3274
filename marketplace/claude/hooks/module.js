var __defProp=Object.defineProperty;var __export=(target,all)=>{for(var name2 in all)__defProp(target,name2,{get:all[name2],enumerable:!0})};var util_exports={};__export(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,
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
null}function cleanRegex(source){let start2=source.startsWith("^")?1:0,end2=source.endsWith("$")?source.length-1:source.
length;return source.slice(start2,end2)}function floatSafeRemainder(val,step2){let ratio=val/step2,roundedRatio=Math.round(
ratio),tolerance=4*Number.EPSILON*Math.max(Math.abs(ratio),1);return Math.abs(ratio-roundedRatio)<tolerance?0:ratio-roundedRatio}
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
function attachSchema(issues,start2,inst){var _a2;for(let i=start2;i<issues.length;i++)(_a2=issues[i]).schema??(_a2.schema=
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
$ZodRealError);var anyString=/^[\s\S]{0,}$/;var number=/^-?\d+(?:\.\d+)?$/;var $ZodCheck=$constructor("$ZodCheck",(inst,def)=>{var _a2;inst._zod??(inst._zod={}),inst._zod.def=def,(_a2=inst._zod).
onattach??(_a2.onattach=[])});var $ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a2,_b;$ZodCheck.init(inst,def),def.pattern?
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
...received?{received}:{}}),payload}});function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(
c=>c[0])),parse2=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.
direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){let start2=payload.
issues.length;return ch._zod.check(payload),payload.issues[start2].continue=!1,attachSchema(payload.issues,start2,inst),
payload}}return parse2(payload,ctx)}}var arraySize=input=>Array.isArray(input)?input.length:-1;function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(...prefixIssues(index,result.issues)),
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
inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){let get=()=>{
let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get.raw=newSh,newSh};get.raw=sh,Object.defineProperty(
def,"shape",{get})}let _normalized=cached(()=>normalizeDef(def));defineLazyInternal(inst,"propValues",zod=>{let shape=zod.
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
payload,result)}return def.innerType._zod.run(payload,ctx)}});function handleCatchResult(payload,result,def,ctx){return result.issues.length?(payload.value=def.catchValue({...result,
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
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class2,params){return new Class2(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}function _regex(pattern,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),
pattern})}function _refine(Class2,fn,_params){return new Class2({type:"custom",check:"custom",fn,...normalizeParams(_params)})}var ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error("Uninitialized schema in ZodMiniTy\
pe.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){return this.check},set with(value){own(this,"\
with",value)},parse(data,params){return parse(this,data,params,{callee:this.parse})},parseAsync(data,params){return parseAsync(
this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(this,data,params)},safeParseAsync(data,params){
return safeParseAsync(this,data,params)},check(...checks){let def=this.def;return this.clone({...def,checks:[...def.checks??
[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){
return clone(this,_def,params)},brand(){return this},register(reg,meta2){return reg.add(this,meta2),this},apply(fn,...args){
return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor("ZodMiniString",(inst,def)=>{$ZodString.init(
inst,def),ZodMiniType.init(inst,def)});function string2(params){return _string(ZodMiniString,params)}var ZodMiniNumber=$constructor("ZodMiniNumber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});function number2(params){
return _number(ZodMiniNumber,params)}var ZodMiniArray=$constructor("ZodMiniArray",(inst,def)=>{$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});function array(element,params){
return new ZodMiniArray({type:"array",element,...normalizeParams(params)})}var ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(
inst,"shape",self=>self._zod.def.shape,!1)});function object(shape,params){let def={type:"object",shape:shape??{},...normalizeParams(
params)};return new ZodMiniObject(def)}var ZodMiniDiscriminatedUnion=$constructor("ZodMiniDiscriminatedUnion",(inst,def)=>{$ZodDiscriminatedUnion.init(inst,def),
ZodMiniType.init(inst,def)});function discriminatedUnion(discriminator,options,params){return new ZodMiniDiscriminatedUnion(
{type:"union",options,discriminator,...normalizeParams(params)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=
[...inst._zod.values]});function _enum(values,params){let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[
v,v])):values;return new ZodMiniEnum({type:"enum",entries,...normalizeParams(params)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});function literal(value,params){
return new ZodMiniLiteral({type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}var ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});
function optional(innerType){return new ZodMiniOptional({type:"optional",innerType})}var ZodMiniCatch=$constructor("ZodMiniCatch",(inst,def)=>{$ZodCatch.init(inst,def),ZodMiniType.init(inst,def)});function _catch(innerType,catchValue){
return new ZodMiniCatch({type:"catch",innerType,catchValue:typeof catchValue=="function"?catchValue:util_exports.constantCatch(
catchValue)})}var ZodMiniCustom=$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)});function refine(fn,_params={}){return _refine(ZodMiniCustom,fn,_params)}var turnSchema=object({agentId:optional(string2()),reason:_catch(_enum(["answer","aborted","refusal","error"]),"error")}),
stateSchema=object({status:_enum(["busy","waiting","idle","shell"]),waitingFor:optional(string2())});function statusOf({
status,waitingFor}){return status!=="waiting"?{type:"status",status:status==="busy"?"busy":"idle"}:waitingFor==="dialog \
open"?{type:"status",status:"panel"}:{type:"status",status:waitingFor==="input needed"?"question":"permission"}}var AUTH_ERRORS=[
"authentication_failed","oauth_org_not_allowed","cloud_credential_error"];function failureOf(error=""){return AUTH_ERRORS.
includes(error)?{type:"failure",reason:"auth"}:{type:"failure",reason:error==="rate_limit"?error:"error"}}var DENIED="[R\
equest interrupted by user for tool use]",denialIn=(row,ranStopHooks2)=>row?.text===DENIED||row?.toolResults?.length&&!ranStopHooks2?
{type:"denied"}:void 0,refusalIn=row=>row?.text===DENIED||row?.toolResults?.some(({isError})=>isError)?{type:"refused"}:
void 0,PLAN_TOOL="ExitPlanMode",LIMIT_COMMAND="rate-limit-options",hookSchema=object({hook_event_name:_enum(["SessionSta\
rt","PermissionRequest","Stop","StopFailure"]),agent_id:optional(string2()),tool_name:optional(string2()),error:optional(
string2()),source:optional(string2())});var effects_default=`#!/bin/sh
# Usage: effects.sh VERB [ARGUMENT...]
# What the hook module cannot do by itself. The bundle holds this text, so that a module whose plugin has been updated
# or removed can still clear its mark.
umask 077
case $1 in
  write) # DEVICE SEQUENCES
    # With \`stty tostop\`, a background job's write would otherwise stop its whole process group, the agent included.
    trap '' TTOU
    [ -c "$2" ] && printf %s "$3" >"$2"
    ;;
  log) exec cat >>"$DIRIGO_LOG" ;;
  place) uname -n && ps -o tty= -p $$ ;;
  processes) exec ps -A -o pid= -o ppid= -o stat= -o tty= -o comm= ;;
  variables) # PID PATTERN
    all=$(tr '\\0' '\\n' <"/proc/$2/environ" || ps eww -p "$2" | tr ' ' '\\n')
    case $all in *=*) ;; *) exit 1 ;; esac
    printf '%s\\n' "$all" | grep -E "^($3)=" || true
    ;;
  save) # FOLDER NAME TEXT
    [ -d "$2" ] || mkdir -p "$2" || exit
    # shellcheck disable=SC3067 # dash and bash both have -O
    [ -O "$2" ] || { echo "$2 belongs to another user" >&2 && exit 1; }
    printf %s "$4" >"$2/$$.tmp" && exec mv -f "$2/$$.tmp" "$2/$3"
    # An old state would be wrong, and no file would mean that the agent is gone. An empty one fits on a full disk.
    rm -f "$2/$$.tmp"
    [ ! -e "$2/$3" ] || true >"$2/$3"
    exit 1
    ;;
  remove) exec rm -f "$2" ;;
esac
`;var UNKNOWN_MARK={state:"interrupted",message:"unknown"};function derive(facts){return facts.dialog?{state:"waiting",reason:facts.
dialog}:facts.busy?{state:"running"}:facts.outcome}var isOutcome=activity=>activity!==void 0&&activity.state!=="running"&&
activity.state!=="waiting";var describe2=activity=>activity?[activity.state,activity.reason,activity.message].filter(Boolean).join(" "):"cleared";async function guard(log,act){try{await act()}catch(error){log(`error: ${error}`)}}function logLine(now,who,text){let plain=text.replace(new RegExp("\\p{Cc}","gu"),char=>`\\u${char.charCodeAt(0).toString(
16).padStart(4,"0")}`);return`${new Date(now).toISOString()} ${who} ${plain}
`}var paneOf=env=>env.TMUX?/^%\d{1,9}$/.exec(env.TMUX_PANE??"")?.[0]:void 0;function announcementOf(env){let[version2="",...flags]=(env.
LC_DIRIGO_ACTIVITY??"").split(",").map(part=>part.trim());return{asked:Number.parseInt(version2,10)>=2,paced:flags.includes(
"paced"),byTmux:flags.includes("tmux")}}var isIterm=env=>env.TERM_PROGRAM?env.TERM_PROGRAM==="iTerm.app":env.LC_TERMINAL===
"iTerm2",keepsUserVars=env=>env.TERM==="xterm-kitty"||env.TERM==="wezterm"||env.TERM_PROGRAM==="WezTerm"||isIterm(env),isAtLeast=(version2,first)=>/^\d/.
test(version2??"")&&`${version2}`.localeCompare(first,"en",{numeric:!0})>=0,isVsCode=env=>env.TERM_PROGRAM==="vscode",itermVersion=env=>env.
TERM_PROGRAM_VERSION??env.LC_TERMINAL_VERSION,showsItermStatus=env=>isIterm(env)&&isAtLeast(itermVersion(env),"3.7");function drawsProgress(env){
return env.TERM==="xterm-kitty"?!1:isVsCode(env)?!0:isIterm(env)?isAtLeast(itermVersion(env),"3.6.6"):env.TERM_PROGRAM===
"ghostty"?isAtLeast(env.TERM_PROGRAM_VERSION,"1.2"):env.TERM_PROGRAM==="WezTerm"?isAtLeast(env.TERM_PROGRAM_VERSION,"202\
50301"):!env.TERM_PROGRAM&&(!!env.WT_SESSION||isAtLeast(env.PTYXIS_VERSION,"48"))}var mayBeFarFromTmux=env=>/^(tmux|screen|xterm$)/.
test(env.TERM??""),printsUnknownSequences=env=>env.TERM==="linux"||env.TERM==="dumb"||Number.parseInt(env.VTE_VERSION??"",
10)<5400;var OUTPUT_NAMES=["packet","tmux","program-status","user-var","progress","status"],namesIn=env=>env.DIRIGO_OUTPUTS?.toLowerCase().
match(/[^,\s]+/g)??[],isOverridden=env=>namesIn(env).length>0,unknownOutputs=env=>namesIn(env).filter(name2=>name2!=="of\
f"&&!OUTPUT_NAMES.some(known=>known===name2)).map(name2=>({problem:`DIRIGO_OUTPUTS: unknown output "${name2}"`,advice:`U\
se ${OUTPUT_NAMES.join(", ")} or off`}));function named(env,log){for(let{problem,advice}of unknownOutputs(env))log(`${problem}\
. ${advice}`);let names=namesIn(env);return names.includes("off")?[]:OUTPUT_NAMES.filter(name2=>names.includes(name2))}function defaults({
env,native=[]}){let direct=!env.TMUX&&!env.ZELLIJ&&!env.STY,inTmux=paneOf(env)!==void 0,isLost=!announcementOf(env).asked&&
mayBeFarFromTmux(env),sendsOwnStatus=native.includes("program-status")&&!isLost,wanted={packet:direct&&announcementOf(env).
asked,tmux:inTmux,"program-status":inTmux||!env.TMUX&&!env.STY&&!sendsOwnStatus&&!printsUnknownSequences(env),"user-var":direct&&
keepsUserVars(env),progress:direct&&drawsProgress(env)&&(isVsCode(env)||!native.includes("progress")),status:!0};return OUTPUT_NAMES.
filter(name2=>wanted[name2])}function chooseOutputs(agent,log){let names=isOverridden(agent.env)?named(agent.env,log):defaults(
agent);return log(names.length>0?`outputs ${names.join(",")}`:"no output: DIRIGO_OUTPUTS chooses none"),names}var PROTOCOL="dirigo.activity",VERSION=2,MAX_BODY_BYTES=255,MAX_ID_BYTES=16,STATES=["running","waiting","completed","fai\
led","interrupted"],REASONS=["permission","question","plan","auth","rate_limit","error"],encoder=new TextEncoder,byteLength=text=>encoder.
encode(text).length,sourceSchema=string2().check(_regex(/^[a-z0-9._-]{1,32}$/,'must be 1 to 32 of a-z, 0-9, ".", "_" and\
 "-"')),idSchema=optional(string2().check(refine(text=>byteLength(text)<=MAX_ID_BYTES,`must be at most ${MAX_ID_BYTES} b\
ytes`))),header={protocol:literal(PROTOCOL),version:literal(VERSION),source:sourceSchema},packetSchema=discriminatedUnion(
"operation",[object({...header,operation:literal("set"),state:_enum(STATES),presentation:_enum(["markOnly","markAndNotif\
y"]),message:optional(string2()),reason:optional(_enum(REASONS)),id:idSchema}),object({...header,operation:literal("clea\
r"),id:idSchema})]);var serialize=value=>JSON.stringify(value).replace(/[;\x7f-\x9f]/g,char=>`\\u${char.charCodeAt(0).toString(16).padStart(
4,"0")}`);function fit(packet){if(packet.operation==="clear"||packet.message===void 0)return packet;let room=MAX_BODY_BYTES-
byteLength(serialize({...packet,message:""}));if(room<0)return{...packet,message:void 0};let message="";for(let char of packet.
message){if(room-=byteLength(serialize(char))-2,room<0)break;message+=char}return{...packet,message}}function encode2(packet){
let body=serialize(fit(packetSchema.parse(packet)));if(byteLength(body)>MAX_BODY_BYTES)throw new RangeError(`The packet \
is over ${MAX_BODY_BYTES} bytes once its id is escaped. Use an id with fewer special characters.`);return`\x1B]777;notify;${PROTOCOL}\
;${body}\x07`}var wrapForTmux=sequence=>`\x1BPtmux;${sequence.replaceAll("\x1B","\x1B\x1B")}\x1B\\`;var TAB_ORDER=["waiting","running","failed","completed","interrupted"];var PHRASES={running:"Running",waiting:"Waiting for approval",question:"Waiting for an answer",completed:"Completed",failed:"\
Failed",interrupted:"Interrupted"};function packetOf(agent,activity){let header2={protocol:PROTOCOL,version:VERSION,source:agent.
source,id:paneOf(agent.env)};if(!activity)return encode2({...header2,operation:"clear"});let{state,reason}=activity,banner=agent.
wantsBanner&&(state==="completed"||state==="failed");return encode2({...header2,operation:"set",state,presentation:banner?
"markAndNotify":"markOnly",message:activity.message??PHRASES[reason==="question"?reason:state],reason})}var STATES2={running:"working",waiting:"blocked",completed:"done",failed:"error",interrupted:"idle"},MAX_MESSAGE_CHARS=512;
function encodeMessage(message){let plain=[...message.replace(new RegExp("\\p{Cc}","gu")," ")].slice(0,MAX_MESSAGE_CHARS).
join("");return btoa(String.fromCharCode(...new TextEncoder().encode(plain)))}function addressOf({source,env,native=[]},activity){
let pane=paneOf(env)?.slice(1),[state,app]=[activity&&STATES2[activity.state],`app=${source}`];if(!pane&&!native.includes(
"program-status")&&!native.includes("root-record"))return[`state=${state??"idle"}`,app,`dirigo=${state?"set":"clear"}`];
let id=`id=${["dirigo",source,pane].filter(Boolean).join("/")}`;return state?[`state=${state}`,id,app]:["state=clear",id]}
function programStatusOf(agent,activity){let pairs=addressOf(agent,activity);return activity?.state==="waiting"&&activity.
reason&&pairs.push(`kind=${activity.reason==="question"?"question":"permission"}`),activity?.message&&pairs.push(`msg=${encodeMessage(
activity.message)}`),`\x1B]7501;${pairs.join(":")}\x1B\\`}var PROGRAM_TIMEOUT_MS=2e3,KEEP_ALIVE_MS=1e4,PACE_MS=1e3,OWN_BANNER_MS=300,LATE_BANNER_MS=5150,REPEAT_MS={running:9950,other:14950};var batch=commands=>commands.flatMap(command=>[";",...command]).slice(1),script=commands=>commands.map(words=>words.map(
word=>/^[\w@-]+$/.test(word)?word:`'${word}'`).join(" ")).join(" ; ");function patientTmux({tmux,clock,log}){let isStopped=!1;
async function ask(args){for(;;){let start2=clock.now(),[result]=await Promise.allSettled([tmux(args)]),isLate=clock.now()-
start2>PROGRAM_TIMEOUT_MS/2;if(result.status==="fulfilled"&&(result.value||!isLate))return result.value;if(result.status===
"rejected"&&!isLate)throw result.reason;if(isStopped)throw new Error("tmux did not answer in time");log("tmux does not a\
nswer, and is asked again")}}function stop(){isStopped=!0}return{ask,stop}}var NOTIFIES="#{?@dirigo_fault,,#{?@dirigo_script,#{m/r:^(on|9|777|99)$,#{@dirigo_notify}},}}",PANES="#{W:#{P:#{pane_id}\
 }}",CLIENT=`#{?client_control_mode,,client #{client_pid} #{client_tty} #{client_termname}|${PANES}}`;async function listClients(tmux,...first){
let server=["display","-p",`notifies ${NOTIFIES}`],printed=await tmux(batch([...first,["list-clients","-F",CLIENT],server])),
clients=[...printed.matchAll(/^client (\d+) (\/dev\/[\w/]+) (.*)\|(.*)$/gm)].map(([,pid,tty="",term="",panes=""])=>({pid:Number(
pid),tty,term,panes:panes.split(" ")})),notifies=/^notifies 1$/m.test(printed);return{clients,notifies,printed}}var MARKS="#{?@dirigo_seen,1,}#{s/[^a-z0-9 <>._-]+//:@dirigo_marks}",FIELDS=["state","source","since","pid","reason"];function parseMarks(text){
return[...text.matchAll(/<(.) (\w+) ([^ ]+) (\d+) (\d*) (\w*)>/g)].flatMap(([,letter,name2,source="",since,pid,reason])=>{
let state=TAB_ORDER.find(known=>known===name2);if(!state)return[];let seen=isOutcome({state})&&(letter==="s"||text.startsWith(
"1"));return{state,source,since:Number(since),pid:Number(pid)||void 0,reason:reason||void 0,seen}})}var rankOf=({state,seen})=>TAB_ORDER.
indexOf(state)+(seen?TAB_ORDER.length:0),textOf=mark=>`<${mark.seen?"s":mark.state[0]} ${FIELDS.map(field=>mark[field]).
join(" ")}>`;function commandsFor(pane,{marks,news}){let sorted=marks.toSorted((a,b)=>rankOf(a)-rankOf(b)),[list,[first]]=[
sorted.map(textOf).join(""),sorted],set=(name2,value)=>value?["set","-pqt",pane,`@dirigo_${name2}`,`${value}`]:["set","-\
pqut",pane,`@dirigo_${name2}`];return{commands:[set("marks",list),...FIELDS.map(field=>set(field,first?.[field])),...news?
[set("change",`${news.state} ${news.source}`),set("change",void 0)]:[],set("seen",first?.seen?1:void 0)],stored:`${first?.
seen?1:""}${list}`}}function editorOf(tmux,pane){let known="";return async edit=>{for(;;){let{commands,stored}=commandsFor(
pane,edit(parseMarks(known))),present=`#{pane_id}:${MARKS}`,branches=[[...commands,["display","-p","stored"]],[["display",
"-pt",pane,present]]].map(script),answer=await tmux(["if","-Ft",pane,`#{==:${present},${pane}:${known}}`,...branches]),[
,id,marks=stored]=/^(%\d+):(.*)/.exec(answer)??[];if(known=marks,id!==pane)return}}}function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).data}catch{return}}var OUTER_OUTPUTS=["packet","program-status"],outputsOfClient=env=>OUTER_OUTPUTS.filter(name2=>name2==="packet"?announcementOf(
env).asked:!printsUnknownSequences(env));var MAX_MESSAGE_CHARS2=512,sentSchema=object({activity:object({state:_enum(STATES),reason:optional(_enum(REASONS)),message:optional(
string2())}),terminals:array(object({pid:number2(),tty:string2(),outputs:array(_enum(OUTER_OUTPUTS))}))});function encode3({
activity:{state,reason,message},terminals}){let activity={state,reason,message:message&&[...message].slice(0,MAX_MESSAGE_CHARS2).
join("")};return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify({activity,terminals}))))}function decode2(text){
if(!(!/^[A-Za-z0-9+/]+={0,2}$/.test(text)||text.length%4>0))return parseJson(sentSchema,new TextDecoder().decode(Uint8Array.
from(atob(text),char=>char.charCodeAt(0))))}var sentOption=(pane,source)=>`@dirigo_sent_${pane.slice(1)}_${source}`,storeSent=(option,sent)=>sent?
["set","-s",option,encode3(sent)]:["set","-squ",option],parseSent=options=>[...options.matchAll(/^(@dirigo_sent_(\d+)_(\S+)) (\S+)$/gm)].
flatMap(([,option="",id,source="",text=""])=>{let sent=decode2(text);return sent?{option,pane:`%${id}`,source,text,sent}:
[]});var TRAITS=["LC_DIRIGO_ACTIVITY","LC_TERMINAL","LC_TERMINAL_VERSION","PTYXIS_VERSION","TERM_PROGRAM","TERM_PROGRAM_VERSI\
ON","VTE_VERSION","WT_SESSION"],TERMINAL_VARIABLES=[...TRAITS,"TERM","DIRIGO_OUTPUTS"],namesTerminal=env=>[...TRAITS,"DI\
RIGO_RUN","TMUX","STY","ZELLIJ"].some(name2=>env[name2]);function tableOf(text){let rows=[...text.matchAll(/^ *(\d+) +(\d+) +(\S+) +(\S+) +(.*)$/gm)].
map(([,pid,parent,state="",tty="?",program=""])=>({pid:Number(pid),parent:Number(parent),tty:tty.startsWith("?")?void 0:
tty,isLeader:state.includes("s"),isInForeground:state.includes("+"),program}));return{get:pid=>rows.find(row=>row.pid===
pid),list:()=>rows}}function ownersOf(row,table){if(!row?.tty)return[];let leader=row;for(;leader?.tty===row.tty&&!leader.
isLeader;)leader=table.get(leader.parent);leader?.tty!==row.tty&&(leader=table.list().find(({tty,isLeader})=>isLeader&&tty===
row.tty));let owner=leader&&table.get(leader.parent);return owner?[owner,...owner.isInForeground?ownersOf(owner,table):[]]:
[]}var isSameKind=(env,owner)=>!owner.env?.TERM||owner.env.TERM===env.TERM&&owner.env.TERM_PROGRAM===env.TERM_PROGRAM,isRelay=(env,owner)=>owner.
isInForeground&&isSameKind(env,owner);function staleIn(env,owner){let isOther=pid=>Number(pid)>0&&Number(pid)!==owner.pid,
isInOtherTmux=isOther(env.TMUX?.split(",").at(-2));return[...isInOtherTmux?["TMUX","TMUX_PANE"]:[],...isInOtherTmux&&announcementOf(
env).byTmux?["LC_DIRIGO_ACTIVITY"]:[],...isOther(env.STY?.split(".")[0])?["STY"]:[],...owner.program.includes("zellij")?
[]:["ZELLIJ"],...isSameKind(env,owner)?[]:TRAITS.filter(name2=>owner.env?.[name2]===env[name2])]}function withoutStale(env,owners){
let last=owners?.findIndex(owner=>!isRelay(env,owner))??-1,terminal=owners?.[last],stale=terminal?staleIn(env,terminal):
[],without=names=>Object.fromEntries(Object.entries(env).filter(([name2])=>!names.includes(name2)));if(!env.DIRIGO_RUN)return without(
stale);let run=owners?.find(({pid},at)=>`${pid}`===env.DIRIGO_RUN&&(!terminal||at<=last));if(!run&&(!owners||terminal))return without(
[...stale,"DIRIGO_RUN","LC_DIRIGO_ACTIVITY"]);let isChosenInside=run?.env&&env.DIRIGO_OUTPUTS&&env.DIRIGO_OUTPUTS!==run.
env.DIRIGO_OUTPUTS;return{...without(stale),LC_DIRIGO_ACTIVITY:env.LC_DIRIGO_ACTIVITY,DIRIGO_OUTPUTS:isChosenInside?env.
DIRIGO_OUTPUTS:"packet"}}var GOLDEN_RATIO=(1+Math.sqrt(5))/2,MAX_BODY_BYTES2=255;function offsetOf(place=""){let[,machine="",number3]=/^(\S+)\s+\D*(\d+)\s*$/.
exec(place)??[],first=[...machine].reduce((hash,char)=>(hash*31+char.charCodeAt(0))%1000003,0),turns=number3?(first+Number(
number3))*GOLDEN_RATIO:Math.random();return Math.floor(turns%1*PACE_MS)}function timesOf(state,now,offset){let hasBanner=state!==
void 0&&state!=="running",from=hasBanner?now+OWN_BANNER_MS:now,until=from+REPEAT_MS[state==="running"?state:"other"],pause2=state===
"waiting"?now+LATE_BANNER_MS:until,times=hasBanner?[]:[now];for(let time2=from+PACE_MS-(from-offset+PACE_MS)%PACE_MS;time2<
until;time2+=PACE_MS)(time2<pause2||time2>=pause2+PACE_MS)&&times.push(time2);return times}function withNonce(packet,nonce){
let longer=`${packet.slice(0,-2)},"nonce":"${nonce}"}`;return new TextEncoder().encode(longer.slice(longer.indexOf("{"))).
length>MAX_BODY_BYTES2?packet:`${longer}\x07`}function pacedOutput(agent,host2){let nonce=Math.random().toString(36).slice(
2,7),offset=offsetOf(),packet="",times=[];return{async open(){offset=offsetOf(await host2.place?.()),host2.log(`paced at\
 ${offset} ms past each second`)},show(activity){packet=withNonce(packetOf(agent,activity),nonce),times=timesOf(activity?.
state,host2.clock.now(),offset)},nextRepeat:()=>times[0],repeat(){return times.shift(),host2.write(packet)},close:()=>times.
length>0?host2.write(packet):void 0}}var BARS={running:"3",waiting:"4;100",failed:"2;100"},sequenceOf=(bar="0")=>`\x1B]9;4;${bar}\x07`;function progressOutput(host2){
let bar;return{show(activity){return bar=activity&&BARS[activity.state],host2.write(sequenceOf(bar))},nextRepeat:()=>bar?
host2.clock.now()+KEEP_ALIVE_MS:void 0,repeat:()=>host2.write(sequenceOf(bar)),async close(keep){bar&&keep==="outcome"&&
await host2.write(sequenceOf())}}}var MAX_WAITING=8;function openQueue(name2,output,{clock,log}){let waiting=[],last=Promise.resolve(),closed,cancelRepeat;
function enqueue(call){cancelRepeat?.();let done=last.then(call).then(()=>last===done&&!closed?planRepeat():void 0).catch(
error=>log(`${name2} failed: ${error}`));return last=done,done}function planRepeat(){let time2=output.nextRepeat?.();time2!==
void 0&&(cancelRepeat=clock.after(Math.max(0,time2-clock.now()),()=>{enqueue(()=>output.repeat?.())}))}function showNext(){
let next=waiting.shift();if(next&&(waiting.length===0||clock.now()-next.at<1e3))return output.show(next.activity)}return output.
open&&enqueue(output.open),{show(activity){closed||(waiting.push({activity,at:clock.now()})>MAX_WAITING?waiting.shift():
enqueue(showNext))},close(keep){return output.stop?.(),closed??=enqueue(()=>output.close?.(keep)),closed}}}var joinQueues=queues=>({
show(activity){for(let queue of queues)queue.show(activity)},async close(keep){await Promise.all(queues.map(queue=>queue.
close(keep)))}});var ITERM_STATUS={running:"status=Working;indicator=#5f87ff",waiting:"status=Waiting;indicator=#ffaf00",completed:"statu\
s=Work done;indicator=#00af5f",failed:"status=Error while working;indicator=#ff5f5f",interrupted:"status=Idle (interrupt\
ed);indicator=#9e9e9e"},setUserVar=(name2,value="")=>`\x1B]1337;SetUserVar=${name2}=${btoa(value)}\x07`;function userVarsOf({
source,env,native},activity){let vars=setUserVar("dirigo_source",activity&&source)+setUserVar("dirigo_state",activity?.state);
return!showsItermStatus(env)||native?.includes("iterm-status")?vars:`${vars}\x1B]21337;${activity?ITERM_STATUS[activity.
state]:"status=;indicator="}\x07`}function openInBand(names,agent,host2){let once=sequenceOf2=>({show:activity=>host2.write(sequenceOf2(agent,activity))}),
outputs={packet:()=>announcementOf(agent.env).paced?pacedOutput(agent,host2):once(packetOf),"program-status":()=>once(programStatusOf),
"user-var":()=>once(userVarsOf),progress:()=>progressOutput(host2)};return joinQueues(names.map(name2=>openQueue(name2,outputs[name2](),
host2)))}var MAX_CHANGES=16,fileSafe=text=>text.replace(/[^\w.-]/g,"_");function statusOutput(agent,store,{clock,log},hasTab){let{
source,env,record={}}=agent,{key,shared,pid=agent.pid,owner=agent.pid}=record,id=fileSafe([source,!shared&&pid,key].filter(
Boolean).join("-")),name2=`${!shared&&agent.pid||0}.${id}.json`,opened=clock.now(),origin,changes=[],canIdle=hasTab&&!shared;
function save(finished){if(!origin)return;let{cwd=origin.cwd,tty=origin.tty}=record,pane=record.pane??(tty&&paneOf(env)),
socket=pane&&env.TMUX?.replace(/(,[^,]*){2}$/,""),stored={...origin,id,source,pid,owner:owner??origin.writer,cwd,tty,pane,
socket,opened,finished,changes};return store.save(name2,JSON.stringify(stored))}function change(state,reason){let since=Math.
max(clock.now(),(changes.at(-1)?.since??0)+1);return changes=[...changes.filter(earlier=>since-earlier.since<2e3),{state,
reason,since}].slice(-MAX_CHANGES),save()}function remove(){return changes=[],store.save(name2,void 0)}return{async open(){
let{isTool,...found}=await store.open(owner,!hasTab&&!key);if(isTool)return log("no record: this agent is another agent'\
s tool");origin=found;let earlier=store.load?.(name2);earlier&&earlier.started===found.started&&earlier.boot===found.boot?
changes=earlier.changes:canIdle&&await change(null)},show(activity){if(!activity)return canIdle?change(null):remove();let{
state,reason}=activity,last=changes.at(-1);if(isOutcome(activity)||state!==last?.state||reason!==last.reason)return change(
state,reason)},stop(){canIdle=!1},close(keep){let state=changes.at(-1)?.state;if(state===null&&keep!=="all")return remove();
if(keep==="outcome"&&state&&isOutcome({state}))return save(!0)}}}function withReport(marks,{source,pid},activity,now){let others=marks.filter(mark2=>mark2.source!==source);if(!activity)
return{marks:others};let{state,reason}=activity,goesOn=isOutcome(activity)?void 0:marks.find(mark2=>mark2.source===source&&
mark2.state===state),mark={state,source,since:goesOn?.since??Math.floor(now/1e3),pid,reason};return{marks:[...others,mark],
news:goesOn?void 0:mark}}function tmuxOutput(pane,agent,host2){let{ask,stop}=patientTmux(host2),edit=editorOf(ask,pane),
hasMark=!1;return{show(activity){hasMark=activity!==void 0;let now=host2.clock.now();return edit(marks=>withReport(marks,
agent,activity,now))},stop,async close(keep){keep!=="outcome"||!hasMark||!agent.pid||await edit(marks=>({marks:marks.map(
mark=>mark.source===agent.source?{...mark,pid:void 0}:mark)}))}}}function tmuxAttachedOutput(pane,agent,host2){let{ask,stop}=patientTmux(host2),option=sentOption(pane,agent.source),opened=new Map;
async function open2({pid,tty,term},notifies){let{LC_DIRIGO_ACTIVITY,VTE_VERSION}=await host2.attached?.variablesOf(pid)??
{},env={...agent.env,TERM:term,LC_DIRIGO_ACTIVITY,VTE_VERSION},outputs=outputsOfClient(env);host2.log(`outputs for ${tty}\
 ${outputs.join(",")}`);let place=opened.size===0?host2.place:void 0,wantsBanner=agent.wantsBanner&&!notifies,write=sequences=>host2.
attached?.write(tty,sequences),queue=openInBand(outputs,{...agent,env,wantsBanner},{...host2,place,write}),entry={terminal:{
pid,tty,outputs},queue};return opened.set(pid,entry),entry}let showing=({clients})=>clients.filter(({panes})=>panes.includes(
pane)),pidsOf=listing=>`${showing(listing).map(({pid})=>pid)}`;async function note(activity,listing){let terminals=[];for(let client of showing(
listing))terminals.push((opened.get(client.pid)??await open2(client,listing.notifies)).terminal);let next=await listClients(
ask,storeSent(option,{activity,terminals}));return pidsOf(next)===pidsOf(listing)?next:note(activity,next)}return{async show(activity){
let listing=activity?await note(activity,await listClients(ask)):await listClients(ask,["show","-sq",option],storeSent(option,
void 0)),noted=parseSent(listing.printed).flatMap(({sent})=>sent.terminals);for(let client of listing.clients)!opened.has(
client.pid)&&noted.some(({pid})=>pid===client.pid)&&await open2(client,listing.notifies);for(let[pid,{queue}]of opened)showing(
listing).some(client=>client.pid===pid)||(listing.clients.some(client=>client.pid===pid)&&queue.show(void 0),opened.delete(
pid),queue.close());for(let client of showing(listing))(opened.get(client.pid)??await open2(client,listing.notifies)).queue.
show(activity)},stop,async close(keep){await Promise.all([...opened.values()].map(({queue})=>queue.close(keep)))}}}var IS_READ="#{?pane_pipe,#{?@dirigo_piped,read,},}";function tmuxReaderOutput(pane,agent,host2,direct){let format=`${IS_READ}\
 #{?#{m:* ${agent.source} *,#{@dirigo_marks}},marked,}`,{ask,stop}=patientTmux(host2),showsDirectly=!1;return{async show(activity){
let answer=await ask(["display-message","-p","-t",pane,format]).catch(()=>""),isRead=answer.includes("read");(activity?!isRead:
showsDirectly||!isRead&&answer.includes("marked"))&&direct.show(activity),showsDirectly=activity!==void 0&&!isRead,isRead&&
await host2.write(packetOf(agent,activity))},stop,close:direct.close}}function openOnTab(names,agent,host2){let pane=paneOf(agent.env),queues=[];if(names.includes("tmux")&&(pane?queues.push(
openQueue("tmux",tmuxOutput(pane,agent,host2),host2)):host2.log("tmux skipped: TMUX and TMUX_PANE name no pane")),pane&&
!isOverridden(agent.env))queues.push(openQueue("tmux-attached",tmuxAttachedOutput(pane,agent,host2),host2));else{let write=sequences=>host2.
write(agent.env.TMUX?wrapForTmux(sequences):sequences),inBand=names.filter(name2=>name2!=="tmux"&&name2!=="status");queues.
push(openInBand(inBand,agent,{...host2,write}))}return queues}function openOutputs(agent,host2,hasTab=!0){let names=chooseOutputs(
agent,host2.log),queues=hasTab?openOnTab(names,agent,host2):[];names.includes("status")&&host2.records&&queues.push(openQueue(
"status",statusOutput(agent,host2.records,host2,hasTab),host2));let direct=joinQueues(queues),pane=paneOf(agent.env);return!agent.
defersToReader||!pane||!hasTab||isOverridden(agent.env)?direct:openQueue("tmux-reader",tmuxReaderOutput(pane,agent,host2,
direct),host2)}var holdOf=activity=>activity?.holdMs??(isOutcome(activity)?100:0);function createSettler(clock,emit,shown){let wanted=shown,
since=0,cancel;function flush(){cancel?.(),cancel=void 0,describe2(wanted)!==describe2(shown)&&(shown=wanted,emit(shown))}
function propose(activity){let repeated=describe2(activity)===describe2(wanted),holdMs=holdOf(activity),isSameHold=repeated&&
holdMs===holdOf(wanted);wanted=activity,holdMs===0?flush():isSameHold||(repeated||(since=clock.now()),cancel?.(),cancel=
clock.after(Math.max(0,since+holdMs-clock.now()),flush))}return{propose,flush}}function createReporter(agent,host2,{shown,hasTab,onShow}={}){let outputs=openOutputs(agent,host2,hasTab),settler=createSettler(
host2.clock,activity=>{host2.log(`show ${describe2(activity)}`),outputs.show(activity),onShow?.(activity)},shown),latest=shown,
closing;return{report(activity){closing||(latest=activity,settler.propose(activity))},close({keep}={}){return closing||(host2.
log(`close ${JSON.stringify({keep})}`),keep==="all"||keep==="outcome"&&isOutcome(latest)?settler.flush():settler.propose(
void 0),closing=outputs.close(keep),closing)}}}function connect(fold2,reporter,log,facts=fold2.initial){return log("begi\
n"),event=>(log(`event ${JSON.stringify(event)}`),facts=fold2.step(facts,event),reporter.report(fold2.activity(facts)),facts)}var name="claude";var FIRST_WITH_PROGRAM_STATUS="2.1.295",traitsOf=(mode,{env,version:version2}={})=>mode==="headless"?{wantsBanner:!0}:{wantsBanner:!0,
native:!/^(1|true|yes|on)$/i.test(env?.CLAUDE_CODE_DISABLE_TERMINAL_TITLE?.trim()??"")&&isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS)?
["program-status","progress"]:["progress"]};function createRecordStore(origin,effect){let folder;return{async open(pid,mayBeTool){let printed=await origin(`${pid}`,
`${mayBeTool}`,`${36e5/6e4}`),[path,boot,started,terminal="",cwd,tool]=printed.split("\0");folder=path;let device=/^ *(?:\/dev\/)?((?:pts\/|tty)\w+)/m.
exec(terminal)?.[1];return{boot:boot||void 0,started,cwd,tty:device&&`/dev/${device}`,isTool:!!tool}},async save(name2,text){
folder&&await(text===void 0?effect("remove",`${folder}/${name2}`):effect("save",folder,name2,text))}}}var ANYWHERE={cwd:"/"},pause=(clock,ms)=>new Promise(resolve=>clock.after(ms,()=>resolve(void 0)));function createHost(clock,run,{
logFile,root,effects}){let unlogged="",logged=Promise.resolve();async function exec(argv,options){let{exitCode,stdout,stderr}=await run(
argv,{timeoutMs:2e3,...options});if(exitCode!==0)throw new Error(stderr.trim()||`${argv[0]} exited with ${exitCode}`);return stdout}
let effect=(args,options=ANYWHERE)=>exec(["/bin/sh","-c",effects,"dirigo",...args],options);async function write(tty,sequences){
let deadline=clock.now()+6e5;try{await effect(["write",tty,sequences],{...ANYWHERE,timeoutMs:6e5}),log(`write ${tty} ${sequences}`)}catch(error){
if(clock.now()<deadline)throw error;await write(tty,sequences)}}async function flushLog(){let stdin=unlogged;unlogged="";
let append=()=>effect(["log"],{...logFile?.startsWith("/")&&ANYWHERE,stdin});stdin&&(logged=logged.then(append).catch(()=>{})),
await logged}function log(text){logFile&&(unlogged||clock.after(250,flushLog),unlogged+=logLine(clock.now(),name,text))}
async function variablesOf(pid,names){let printed=await effect(["variables",`${pid}`,names.join("|")]).catch(()=>{});if(printed!==
void 0)return Object.fromEntries([...printed.matchAll(/^(\w+)=(.*)$/gm)].map(([,name2,value])=>[name2,value]))}return{clock,
log,flushLog,variablesOf,processTable:()=>effect(["processes"]).catch(()=>""),records:createRecordStore((...args)=>exec(
["/bin/sh",`${root}/origin.sh`,...args]),(...args)=>effect(args)),write:sequences=>write("/dev/tty",sequences),attached:{
variablesOf:pid=>variablesOf(pid,["LC_DIRIGO_ACTIVITY","VTE_VERSION"]),write},async tmux(args){let printed=await exec(["\
tmux",...args],ANYWHERE);return log(`write tmux ${args.join(" ")}`),printed},place:()=>effect(["place"])}}async function envInTerminal(host2,pid,env,hasTab){if(!namesTerminal(env))return env;let table=tableOf(await host2.processTable()),
owners=await Promise.all(ownersOf(table.get(pid),table).map(async owner=>({...owner,env:await host2.variablesOf(owner.pid,
TERMINAL_VARIABLES)})));return withoutStale(env,hasTab||owners.length>0?owners:void 0)}var MAX_AGENTS=64,isTeammate=agent=>agent.includes("-"),initial={busy:!1,agents:[]};function withStatus(facts,{status}){
switch(status){case"idle":{let{turn,denied,failure:failure2,outcome,unsure,limitMenu,hasMail}=facts;return{...initial,denied,
failure:failure2,limitMenu,hasMail,...turn?{outcome:{state:"interrupted"},unsure:!0}:{outcome,unsure}}}case"busy":case"p\
anel":{let panel=status==="panel",dialog=panel&&(facts.limitMenu||facts.reviewing)?"question":void 0,reviewing=facts.reviewing&&
(panel||!facts.dialog);return{...facts,busy:facts.busy||!panel,panel,dialog,reviewing,plan:facts.plan&&!facts.dialog}}default:{
let dialog=facts.plan&&status==="permission"?"plan":status;return{...facts,busy:!0,panel:!1,dialog,refused:!1}}}}function outcomeOf({
denied,failure:failure2="error"},reason){return reason==="answer"?{state:denied?"interrupted":"completed"}:reason==="abo\
rted"?{state:"interrupted"}:{state:"failed",reason:failure2}}function step(facts,event){let others=agent=>facts.agents.filter(
id=>id!==agent);switch(event.type){case"status":return withStatus(facts,event);case"turn.start":return event.agent?!facts.
busy&&!facts.turn?facts:{...facts,agents:[...others(event.agent),event.agent].slice(-MAX_AGENTS)}:{...facts,turn:!0,worked:!0,
command:!1,denied:!1,failure:void 0,hasMail:!1};case"turn.complete":if(event.agent){if(!facts.agents.includes(event.agent))
return facts;let hasMail=facts.hasMail||isTeammate(event.agent);return{...facts,agents:others(event.agent),unsure:!0,hasMail}}
return{...facts,turn:!1,outcome:outcomeOf(facts,event.reason),unsure:!1};case"failure":return{...facts,failure:event.reason};case"\
plan":return{...facts,plan:!0,dialog:facts.dialog==="permission"?"plan":facts.dialog};case"refused":return facts.dialog?
{...facts,refused:!0}:{...facts,plan:!1};case"denied":return{...facts,denied:!0};case"command":return{...facts,reviewing:!1,
command:facts.command||!facts.worked};case"review":return{...facts,reviewing:event.open};case"limit-menu":return{...facts,
limitMenu:event.open};case"ended":return facts.turn?facts:{...facts,outcome:{state:event.outcome},unsure:!1};case"reset":
return{busy:facts.agents.length>0,agents:facts.agents}}}var fold={initial,step,activity(facts){let working=facts.turn||facts.
busy&&facts.agents.length>0,activity=derive({...facts,busy:working||facts.busy&&!facts.panel&&!facts.command});return!activity||
activity.state==="waiting"?activity:activity.state!=="running"?facts.hasMail?{...activity,holdMs:1600}:facts.unsure||activity.
reason==="rate_limit"?{...activity,holdMs:600}:activity.state==="completed"?{...activity,holdMs:200}:activity:!working||
facts.refused?{...activity,holdMs:300}:activity}};function workerReports(host2,script2){let sent=Promise.resolve();return activity=>{sent=sent.then(()=>guard(host2.log,()=>script2(
["report"],JSON.stringify({worker:!0,activity}))))}}function openSession(host2,{headless,version:version2,place,script:script2,
...agent}){let traits=traitsOf(headless?"headless":"interactive",{env:agent.env,version:version2}),hasTab=place!=="detac\
hed"&&place!=="worker",tellFollower=place==="worker"?workerReports(host2,script2):void 0,reporter=createReporter({source:name,
...agent,...traits,record:place==="worker"?{key:place}:void 0},host2,{hasTab,shown:place==="reloaded"||place==="killed"?
UNKNOWN_MARK:void 0,onShow:activity=>tellFollower?.(activity??null)}),step2=connect(fold,reporter,host2.log),facts=place===
"killed"?step2({type:"reset"}):fold.initial,hasMoved=!1,queue=Promise.resolve();tellFollower?.();let logError=error=>{host2.
log(`error: ${error}`)},askMoved=async()=>hasTab&&!headless?script2(["moved"]):"";function take(event){event&&(facts=step2(
event),event.type==="reset"&&!fold.activity(facts)&&tellFollower?.(null))}function enqueue(value,use){let due=value instanceof
Promise?Promise.race([value,pause(host2.clock,500)]):value,settled=Promise.resolve(due).catch(logError);queue=queue.then(
()=>settled).then(use).catch(logError)}return{dispatch:event=>enqueue(event,take),isAsking:()=>facts.dialog!==void 0,hasMoved:()=>hasMoved,
checkMoved(){enqueue(askMoved(),moved=>{moved&&(hasMoved=!0,take({type:moved==="followed"?"turn.start":"reset"}),reporter.
close({keep:"all"}))})},async close(){await queue,headless&&step2({type:"status",status:"idle"});let isFollowed=await askMoved().
catch(logError)==="followed",closed=reporter.close({keep:headless?"outcome":isFollowed?"all":void 0});await Promise.race(
[closed,pause(host2.clock,500)])}}}var COMPACTION_FAILED="Error during compaction",host,session,open,ranStopHooks=!1,release;async function readEnv($){let reads={
CLAUDE_CODE_DISABLE_TERMINAL_TITLE:$.env.get("CLAUDE_CODE_DISABLE_TERMINAL_TITLE"),DIRIGO_OUTPUTS:$.env.get("DIRIGO_OUTP\
UTS"),DIRIGO_RUN:$.env.get("DIRIGO_RUN"),LC_DIRIGO_ACTIVITY:$.env.get("LC_DIRIGO_ACTIVITY"),LC_TERMINAL:$.env.get("LC_TE\
RMINAL"),LC_TERMINAL_VERSION:$.env.get("LC_TERMINAL_VERSION"),PTYXIS_VERSION:$.env.get("PTYXIS_VERSION"),STY:$.env.get("\
STY"),TERM:$.env.get("TERM"),TERM_PROGRAM:$.env.get("TERM_PROGRAM"),TERM_PROGRAM_VERSION:$.env.get("TERM_PROGRAM_VERSION"),
TMUX:$.env.get("TMUX"),TMUX_PANE:$.env.get("TMUX_PANE"),VTE_VERSION:$.env.get("VTE_VERSION"),WT_SESSION:$.env.get("WT_SE\
SSION"),ZELLIJ:$.env.get("ZELLIJ")};return Object.fromEntries(await Promise.all(Object.entries(reads).map(async([name2,read])=>[
name2,await read])))}async function start($,headless){let clock={now:Date.now,after(ms,call){let timer=$.clock.after(ms,
call);return()=>timer.cancel()}},[found,hookEnv,{version:version2},kind,logFile]=await Promise.all([readEnv($),$.process.
hookEnv(),$.session.version(),$.env.get("CLAUDE_CODE_SESSION_KIND"),$.env.get("DIRIGO_LOG")]),{CLAUDE_PID:pid,CLAUDE_PLUGIN_ROOT:root=""}=hookEnv,
moduleHost=createHost(clock,(argv,options)=>$.process.run(argv,options),{logFile,root,effects:effects_default});host=moduleHost;
let script2=async(args,stdin)=>{let options={env:hookEnv,cwd:"/",stdin,timeoutMs:5e3};return(await $.process.run(["/bin/\
sh",`${root}/hook.sh`,...args],options)).stdout},place=await script2(["claim",headless?"":kind??""]),env=await envInTerminal(
moduleHost,Number(pid),found,place!=="detached"&&place!=="worker");release=()=>script2(["release"]),open=place2=>openSession(
moduleHost,{pid:Number(pid),env,headless,version:version2,place:place2,script:script2}),place&&(session=open(place))}async function end(reason){
if(reason==="clear"||reason==="resume")return session?.dispatch({type:"reset"});await Promise.allSettled([session?.close(),
release?.()]),await host?.flushLog()}async function lastRow($){return(await $.session.messages({last:1}))[0]}function register(on){
on("session.start",async($,e,next)=>(await start($,!e.isInteractive).catch(error=>host?.log(`error: ${error}`)),next(e))),
on("session.state",($,e,next)=>{let state=stateSchema.safeParse(e).data;return state?.status==="busy"&&session?.isAsking()&&
session.dispatch(lastRow($).then(refusalIn)),state?session?.dispatch(statusOf(state)):host?.log("dropped an event: an un\
known session state"),next(e)}),on("prompt.submit",async(_,e,next)=>{let result=await next(e);return result?.drop!==void 0&&
session?.dispatch({type:"ended",outcome:"interrupted"}),result}),on("turn.start",(_,e,next)=>(!e.agentId&&session?.hasMoved()&&
(session=open?.("reloaded")),session?.dispatch({type:"turn.start",agent:e.agentId}),next(e))),on("turn.complete",($,e,next)=>{
let turn=turnSchema.safeParse(e).data,ran=ranStopHooks;return turn?.reason==="answer"&&!turn.agentId&&session?.dispatch(
lastRow($).then(row=>denialIn(row,ran))),turn?.agentId||(ranStopHooks=!1),turn?.reason==="aborted"&&!turn.agentId&&session?.
checkMoved(),turn&&session?.dispatch({type:"turn.complete",agent:turn.agentId,reason:turn.reason}),next(e)}),on("command\
.run",async(_,e,next)=>{if(e.command!=="compact")return session?.dispatch({type:"command"}),e.command!==LIMIT_COMMAND?next(
e):(session?.dispatch({type:"limit-menu",open:!0}),next(e).finally(()=>session?.dispatch({type:"limit-menu",open:!1})));
let result=await next(e);return result?.text?.includes(COMPACTION_FAILED)?session?.dispatch({type:"ended",outcome:"faile\
d"}):!result?.text&&!next.signal.aborted&&session?.dispatch({type:"ended",outcome:"completed"}),result}),on("tool.judge",
async(_,e,next)=>{session?.dispatch({type:"review",open:!0});let result=await next(e);return result?.decision!=="ask"&&session?.
dispatch({type:"review",open:!1}),result}),on("session.stop",{isTurnRunning:!0},(_,e,next)=>(session?.dispatch({type:"en\
ded",outcome:"interrupted"}),next(e))),on("classic.PermissionRequest",{tool_name:PLAN_TOOL},(_,e,next)=>(session?.dispatch(
{type:"plan"}),next(e))),on("classic.Stop",(_,e,next)=>(ranStopHooks=!0,next(e))),on("classic.StopFailure",(_,e,next)=>(e.
agent_id||session?.dispatch(failureOf(e.error)),next(e))),on("session.end",async(_,e,next)=>(await end(e.reason),next(e)))}export{register};
