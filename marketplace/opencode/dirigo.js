var define_globalThis_DIRIGO_TOOL_VARIABLES_default=["CODEX_THREAD_ID","GEMINI_CLI=1","GROK_AGENT=1"];var UNKNOWN_MARK={state:"interrupted",message:"unknown"};function derive(facts){return facts.dialog?{state:"waiting",reason:facts.
dialog}:facts.busy?{state:"running"}:facts.outcome}var isOutcome=activity=>activity!==void 0&&activity.state!=="running"&&
activity.state!=="waiting";function failureOfStatus(httpStatus){return httpStatus===401||httpStatus===403?"auth":httpStatus===
429?"rate_limit":"error"}var describe=activity=>activity?[activity.state,activity.reason,activity.message].filter(Boolean).
join(" "):"cleared";async function guard(log2,act){try{await act()}catch(error2){log2(`error: ${error2}`)}}function logLine(now,who,text2){let plain=text2.replace(new RegExp("\\p{Cc}","gu"),char=>`\\u${char.charCodeAt(0).toString(
16).padStart(4,"0")}`);return`${new Date(now).toISOString()} ${who} ${plain}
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
match(/[^,\s]+/g)??[],isOverridden=env2=>namesIn(env2).length>0,unknownOutputs=env2=>namesIn(env2).filter(name2=>name2!==
"off"&&!OUTPUT_NAMES.some(known=>known===name2)).map(name2=>({problem:`DIRIGO_OUTPUTS: unknown output "${name2}"`,advice:`\
Use ${OUTPUT_NAMES.join(", ")} or off`}));function named(env2,log2){for(let{problem,advice}of unknownOutputs(env2))log2(
`${problem}. ${advice}`);let names=namesIn(env2);return names.includes("off")?[]:OUTPUT_NAMES.filter(name2=>names.includes(
name2))}function defaults({env:env2,native=[]}){let direct=!env2.TMUX&&!env2.ZELLIJ&&!env2.STY,inTmux=paneOf(env2)!==void 0,
isLost=!announcementOf(env2).asked&&mayBeFarFromTmux(env2),sendsOwnStatus=native.includes("program-status")&&!isLost,wanted={
packet:direct&&announcementOf(env2).asked,tmux:inTmux,"program-status":inTmux||!env2.TMUX&&!env2.STY&&!sendsOwnStatus&&!printsUnknownSequences(
env2),"user-var":direct&&keepsUserVars(env2),progress:direct&&drawsProgress(env2)&&(isVsCode(env2)||!native.includes("pr\
ogress")),status:!0};return OUTPUT_NAMES.filter(name2=>wanted[name2])}function chooseOutputs(agent,log2){let names=isOverridden(
agent.env)?named(agent.env,log2):defaults(agent);return log2(names.length>0?`outputs ${names.join(",")}`:"no output: DIR\
IGO_OUTPUTS chooses none"),names}function getEnumValues(entries){let numericValues=Object.values(entries).filter(v=>typeof v=="number");return Object.entries(
entries).filter(([k,_])=>numericValues.indexOf(+k)===-1).map(([_,v])=>v)}function jsonStringifyReplacer(_,value){return typeof value=="bigint"?value.toString():value}var Cached=class{constructor(getter){
this._getter=getter,this._value=void 0}get value(){let getter=this._getter;return getter!==void 0&&(this._value=getter(),
this._getter=void 0),this._value}};function cached(getter){return new Cached(getter)}function nullish(input){return input==
null}function cleanRegex(source){let start=source.startsWith("^")?1:0,end2=source.endsWith("$")?source.length-1:source.length;
return source.slice(start,end2)}function assignProp(target,prop,value){Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}
function rawShape(def){let desc=Object.getOwnPropertyDescriptor(def,"shape");return desc?.get?desc.get.raw:desc?.value}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};function isObject(data){return typeof data==
"object"&&data!==null&&!Array.isArray(data)}var propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst.
_zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl._zod.parent=inst),cl}function normalizeParams(_params){
let params=_params;if(!params)return{};if(typeof params=="string")return{error:()=>params};if(params?.message!==void 0){
if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");params.error=params.message}
return delete params.message,typeof params.error=="string"?{...params,error:()=>params.error}:params}function optionalKeys(shape){return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="o\
ptional")}var NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],
uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]};function aborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==
!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.
length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function prefixIssues(path,issues){return issues.map(iss=>{var _a2;
return(_a2=iss).path??(_a2.path=[]),iss.path.unshift(path),iss})}function unwrapMessage(message2){return typeof message2==
"string"?message2:message2?.message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??[]){let d=ch._zod.
def;if(!/_(length|size)$|_equals$/.test(d.check))break;let max=d.maximum??d.length??d.size;max>=0&&caps.push([max,ch])}return caps}
function attachSchema(issues,start,inst){var _a2;for(let i=start;i<issues.length;i++)(_a2=issues[i]).schema??(_a2.schema=
inst)}function finalizeIssue(iss,ctx,config2){var _a2;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.
has("$ZodCheck")?(_a2=iss).schema??(_a2.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.
schema?._zod.def?.error:void 0,message2=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(
schemaError?.(iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.
localeError?.(iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k===
"input"||k==="__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message2,ctx?.reportInput&&(full.
input=iss.input),full}var highSurrogate=/[\uD800-\uDBFF]/;function codePointLength(str){let units=str.length;if(!highSurrogate.test(str))return units;
let count=units;for(let i=0;i<units-1;i++)(str.charCodeAt(i)&64512)===55296&&(str.charCodeAt(i+1)&64512)===56320&&(count--,
i++);return count}function getLengthableOrigin(input){return Array.isArray(input)?"array":typeof input=="string"?"string":
"unknown"}function issue(...args){let[iss,input,inst]=args;return typeof iss=="string"?{message:iss,code:"custom",input,inst}:{...iss}}function members(proto,table2){for(let key in table2){let desc=Object.getOwnPropertyDescriptor(table2,key);desc.get?Object.
defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){
return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){return this==null?fn:own(this,
key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.getPrototypeOf(inst);
return sentinel in proto?void 0:proto}var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(inst,key,compute){
let proto=Object.getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=
inst._zod,Object.defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;
broke=!1;try{let value=compute(this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,
value}),broke=broke||outer,value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(
this,key,{configurable:!0,writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,
key);proto&&Object.defineProperty(proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};
return Object.defineProperty(this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){
Object.defineProperty(this,key,{configurable:!0,writable:!0,enumerable,value})}})}var _a;var _zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(Definition){let E=_E;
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
function failure(Err,issues,ctx){let error2;return{success:!1,get error(){return error2||(error2=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error2},set error(e){error2=e,issues=void 0,ctx=void 0}}}var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{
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
issues.push({origin:"number",input,code:"too_big",maximum,inclusive:!0,inst,continue:!def.abort})}});var $ZodCheckMaxLength=$constructor("$ZodCheckMaxLength",(inst,def)=>{var _a2;$ZodCheck.init(inst,def),(_a2=inst._zod.def).
when??(_a2.when=_whenHasLength),inst._zod.check=payload=>{let input=payload.value,units=input.length;if((typeof input=="\
string"&&units>def.maximum?codePointLength(input):units)<=def.maximum)return;let origin=getLengthableOrigin(input);payload.
issues.push({origin,code:"too_big",maximum:def.maximum,inclusive:!0,input,inst,continue:!def.abort})}}),$ZodCheckMinLength=$constructor(
"$ZodCheckMinLength",(inst,def)=>{var _a2;$ZodCheck.init(inst,def),(_a2=inst._zod.def).when??(_a2.when=_whenHasLength),inst.
_zod.check=payload=>{let input=payload.value,units=input.length;if((typeof input=="string"&&units>=def.minimum&&units<def.
minimum*2?codePointLength(input):units)>=def.minimum)return;let origin=getLengthableOrigin(input);payload.issues.push({origin,
code:"too_small",minimum:def.minimum,inclusive:!0,input,inst,continue:!def.abort})}});var $ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(inst,def)=>{var _a2,_b;$ZodCheck.init(inst,def),def.pattern?
(_a2=inst._zod).check??(_a2.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push(
{origin:"string",code:"invalid_format",format:def.format,input:payload.value,...def.pattern?{pattern:def.pattern.toString()}:
{},inst,continue:!def.abort})}):(_b=inst._zod).check??(_b.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{
$ZodCheckStringFormat.init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&
payload.issues.push({origin:"string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),
inst,continue:!def.abort})}});var $ZodCheckEndsWith=$constructor("$ZodCheckEndsWith",(inst,def)=>{$ZodCheck.init(inst,def);let pattern=new RegExp(`.*${escapeRegex(
def.suffix)}$`);def.pattern??(def.pattern=pattern),inst._zod.check=payload=>{payload.value.endsWith(def.suffix)||payload.
issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:def.suffix,input:payload.value,inst,continue:!def.
abort})}});var version={major:4,minor:6,patch:7};var $ZodType=$constructor("$ZodType",(inst,def)=>{var _a2;inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||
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
null]):void 0),inst._zod.parse=(payload,ctx)=>payload.value===null?payload:def.innerType._zod.run(payload,ctx)});var $ZodCustom=$constructor("$ZodCustom",(inst,def)=>{$ZodCheck.init(inst,def),$ZodType.init(inst,def),inst._zod.parse=(payload,_)=>payload,
inst._zod.check=payload=>{let input=payload.value,r=def.fn(input);if(r instanceof Promise)return r.then(r2=>handleRefineResult(
r2,payload,input,inst));handleRefineResult(r,payload,input,inst)}});function handleRefineResult(result,payload,input,inst){
if(!result){let _iss={code:"custom",input,inst,path:[...inst._zod.def.path??[]],continue:!inst._zod.def.abort};inst._zod.
def.params&&(_iss.params=inst._zod.def.params),payload.issues.push(issue(_iss))}}function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class,params){return new Class(snapshotChecks({type:"number",checks:[],...normalizeParams(params)}))}function _int32(Class,params){return new Class({type:"number",check:"number_format",abort:!1,format:"int32",...normalizeParams(
params)})}function _boolean(Class,params){return new Class({type:"boolean",...normalizeParams(params)})}function _unknown(Class){return new Class({type:"unknown"})}function _lte(value,params){return new $ZodCheckLessThan({check:"less_than",...normalizeParams(params),value,inclusive:!0})}function _gt(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!1})}
function _gte(value,params){return new $ZodCheckGreaterThan({check:"greater_than",...normalizeParams(params),value,inclusive:!0})}function _positive(params){return _gt(0,params)}function _maxLength(maximum,params){return new $ZodCheckMaxLength({check:"max_length",...normalizeParams(params),maximum})}
function _minLength(minimum,params){return new $ZodCheckMinLength({check:"min_length",...normalizeParams(params),minimum})}function _regex(pattern,params){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),
pattern})}function _endsWith(suffix,params){return new $ZodCheckEndsWith({check:"string_format",format:"ends_with",...normalizeParams(
params),suffix})}function _refine(Class,fn,_params){return new Class({type:"custom",check:"custom",fn,...normalizeParams(_params)})}var ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error("Uninitialized schema in ZodMiniTy\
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
params)};return new ZodMiniObject(def)}var ZodMiniDiscriminatedUnion=$constructor("ZodMiniDiscriminatedUnion",(inst,def)=>{$ZodDiscriminatedUnion.init(inst,def),
ZodMiniType.init(inst,def)});function discriminatedUnion(discriminator,options,params){return new ZodMiniDiscriminatedUnion(
{type:"union",options,discriminator,...normalizeParams(params)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=
[...inst._zod.values]});function _enum(values,params){let entries=Array.isArray(values)?Object.fromEntries(values.map(v=>[
v,v])):values;return new ZodMiniEnum({type:"enum",entries,...normalizeParams(params)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});function literal(value,params){
return new ZodMiniLiteral({type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}var ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});
function optional(innerType){return new ZodMiniOptional({type:"optional",innerType})}var ZodMiniNullable=$constructor("ZodMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)});
function nullable(innerType){return new ZodMiniNullable({type:"nullable",innerType})}var ZodMiniCustom=$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)});function refine(fn,_params={}){return _refine(ZodMiniCustom,fn,_params)}var PROTOCOL="dirigo.activity",VERSION=2,MAX_BODY_BYTES=255,MAX_ID_BYTES=16,STATES=["running","waiting","completed","fai\
led","interrupted"],REASONS=["permission","question","plan","auth","rate_limit","error"],encoder=new TextEncoder,byteLength=text2=>encoder.
encode(text2).length,sourceSchema=string2().check(_regex(/^[a-z0-9._-]{1,32}$/,'must be 1 to 32 of a-z, 0-9, ".", "_" an\
d "-"')),idSchema=optional(string2().check(refine(text2=>byteLength(text2)<=MAX_ID_BYTES,`must be at most ${MAX_ID_BYTES}\
 bytes`))),header={protocol:literal(PROTOCOL),version:literal(VERSION),source:sourceSchema},packetSchema=discriminatedUnion(
"operation",[object({...header,operation:literal("set"),state:_enum(STATES),presentation:_enum(["markOnly","markAndNotif\
y"]),message:optional(string2()),reason:optional(_enum(REASONS)),id:idSchema}),object({...header,operation:literal("clea\
r"),id:idSchema})]);var serialize=value=>JSON.stringify(value).replace(/[;\x7f-\x9f]/g,char=>`\\u${char.charCodeAt(0).toString(16).padStart(
4,"0")}`);function fit(packet){if(packet.operation==="clear"||packet.message===void 0)return packet;let room=MAX_BODY_BYTES-
byteLength(serialize({...packet,message:""}));if(room<0)return{...packet,message:void 0};let message2="";for(let char of packet.
message){if(room-=byteLength(serialize(char))-2,room<0)break;message2+=char}return{...packet,message:message2}}function encode2(packet){
let body=serialize(fit(packetSchema.parse(packet)));if(byteLength(body)>MAX_BODY_BYTES)throw new RangeError(`The packet \
is over ${MAX_BODY_BYTES} bytes once its id is escaped. Use an id with fewer special characters.`);return`\x1B]777;notify;${PROTOCOL}\
;${body}\x07`}var wrapForTmux=sequence=>`\x1BPtmux;${sequence.replaceAll("\x1B","\x1B\x1B")}\x1B\\`;var TAB_ORDER=["waiting","running","failed","completed","interrupted"];var PHRASES={running:"Running",waiting:"Waiting for approval",question:"Waiting for an answer",completed:"Completed",failed:"\
Failed",interrupted:"Interrupted"};function packetOf(agent,activity){let header2={protocol:PROTOCOL,version:VERSION,source:agent.
source,id:paneOf(agent.env)};if(!activity)return encode2({...header2,operation:"clear"});let{state,reason}=activity,banner=agent.
wantsBanner&&(state==="completed"||state==="failed");return encode2({...header2,operation:"set",state,presentation:banner?
"markAndNotify":"markOnly",message:activity.message??PHRASES[reason==="question"?reason:state],reason})}var STATES2={running:"working",waiting:"blocked",completed:"done",failed:"error",interrupted:"idle"},MAX_MESSAGE_CHARS=512;
function encodeMessage(message2){let plain=[...message2.replace(new RegExp("\\p{Cc}","gu")," ")].slice(0,MAX_MESSAGE_CHARS).
join("");return btoa(String.fromCharCode(...new TextEncoder().encode(plain)))}function addressOf({source,env:env2,native=[]},activity){
let pane=paneOf(env2)?.slice(1),[state,app]=[activity&&STATES2[activity.state],`app=${source}`];if(!pane&&!native.includes(
"program-status")&&!native.includes("root-record"))return[`state=${state??"idle"}`,app,`dirigo=${state?"set":"clear"}`];
let id2=`id=${["dirigo",source,pane].filter(Boolean).join("/")}`;return state?[`state=${state}`,id2,app]:["state=clear",
id2]}function programStatusOf(agent,activity){let pairs=addressOf(agent,activity);return activity?.state==="waiting"&&activity.
reason&&pairs.push(`kind=${activity.reason==="question"?"question":"permission"}`),activity?.message&&pairs.push(`msg=${encodeMessage(
activity.message)}`),`\x1B]7501;${pairs.join(":")}\x1B\\`}var WRITE_RETRY_MS={first:2,longest:250},CLOSE_TIMEOUT_MS=1e3,PROGRAM_TIMEOUT_MS=2e3,KEEP_ALIVE_MS=1e4,PACE_MS=1e3,OWN_BANNER_MS=300,
LATE_BANNER_MS=5150,REPEAT_MS={running:9950,other:14950};var batch=commands=>commands.flatMap(command=>[";",...command]).slice(1),script=commands=>commands.map(words=>words.map(
word=>/^[\w@-]+$/.test(word)?word:`'${word}'`).join(" ")).join(" ; ");function patientTmux({tmux,clock:clock2,log:log2}){
let isStopped=!1;async function ask(args){for(;;){let start=clock2.now(),[result]=await Promise.allSettled([tmux(args)]),
isLate=clock2.now()-start>PROGRAM_TIMEOUT_MS/2;if(result.status==="fulfilled"&&(result.value||!isLate))return result.value;
if(result.status==="rejected"&&!isLate)throw result.reason;if(isStopped)throw new Error("tmux did not answer in time");log2(
"tmux does not answer, and is asked again")}}function stop(){isStopped=!0}return{ask,stop}}var NOTIFIES="#{?@dirigo_fault,,#{?@dirigo_script,#{m/r:^(on|9|777|99)$,#{@dirigo_notify}},}}",PANES="#{W:#{P:#{pane_id}\
 }}",CLIENT=`#{?client_control_mode,,client #{client_pid} #{client_tty} #{client_termname}|${PANES}}`;async function listClients(tmux,...first){
let server=["display","-p",`notifies ${NOTIFIES}`],printed=await tmux(batch([...first,["list-clients","-F",CLIENT],server])),
clients=[...printed.matchAll(/^client (\d+) (\/dev\/[\w/]+) (.*)\|(.*)$/gm)].map(([,pid2,tty="",term="",panes=""])=>({pid:Number(
pid2),tty,term,panes:panes.split(" ")})),notifies=/^notifies 1$/m.test(printed);return{clients,notifies,printed}}var MARKS="#{?@dirigo_seen,1,}#{s/[^a-z0-9 <>._-]+//:@dirigo_marks}",FIELDS=["state","source","since","pid","reason"];function parseMarks(text2){
return[...text2.matchAll(/<(.) (\w+) ([^ ]+) (\d+) (\d*) (\w*)>/g)].flatMap(([,letter,name2,source="",since,pid2,reason])=>{
let state=TAB_ORDER.find(known=>known===name2);if(!state)return[];let seen=isOutcome({state})&&(letter==="s"||text2.startsWith(
"1"));return{state,source,since:Number(since),pid:Number(pid2)||void 0,reason:reason||void 0,seen}})}var rankOf=({state,
seen})=>TAB_ORDER.indexOf(state)+(seen?TAB_ORDER.length:0),textOf=mark=>`<${mark.seen?"s":mark.state[0]} ${FIELDS.map(field=>mark[field]).
join(" ")}>`;function commandsFor(pane,{marks,news}){let sorted=marks.toSorted((a,b)=>rankOf(a)-rankOf(b)),[list2,[first]]=[
sorted.map(textOf).join(""),sorted],set=(name2,value)=>value?["set","-pqt",pane,`@dirigo_${name2}`,`${value}`]:["set","-\
pqut",pane,`@dirigo_${name2}`];return{commands:[set("marks",list2),...FIELDS.map(field=>set(field,first?.[field])),...news?
[set("change",`${news.state} ${news.source}`),set("change",void 0)]:[],set("seen",first?.seen?1:void 0)],stored:`${first?.
seen?1:""}${list2}`}}function editorOf(tmux,pane){let known="";return async edit=>{for(;;){let{commands,stored:stored2}=commandsFor(
pane,edit(parseMarks(known))),present=`#{pane_id}:${MARKS}`,branches=[[...commands,["display","-p","stored"]],[["display",
"-pt",pane,present]]].map(script),answer=await tmux(["if","-Ft",pane,`#{==:${present},${pane}:${known}}`,...branches]),[
,id2,marks=stored2]=/^(%\d+):(.*)/.exec(answer)??[];if(known=marks,id2!==pane)return}}}function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).data}catch{return}}var OUTER_OUTPUTS=["packet","program-status"],outputsOfClient=env2=>OUTER_OUTPUTS.filter(name2=>name2==="packet"?announcementOf(
env2).asked:!printsUnknownSequences(env2));var MAX_MESSAGE_CHARS2=512,sentSchema=object({activity:object({state:_enum(STATES),reason:optional(_enum(REASONS)),message:optional(
string2())}),terminals:array(object({pid:number2(),tty:string2(),outputs:array(_enum(OUTER_OUTPUTS))}))});function encode3({
activity:{state,reason,message:message2},terminals}){let activity={state,reason,message:message2&&[...message2].slice(0,
MAX_MESSAGE_CHARS2).join("")};return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify({activity,terminals}))))}
function decode2(text2){if(!(!/^[A-Za-z0-9+/]+={0,2}$/.test(text2)||text2.length%4>0))return parseJson(sentSchema,new TextDecoder().
decode(Uint8Array.from(atob(text2),char=>char.charCodeAt(0))))}var sentOption=(pane,source)=>`@dirigo_sent_${pane.slice(
1)}_${source}`,storeSent=(option,sent)=>sent?["set","-s",option,encode3(sent)]:["set","-squ",option],parseSent=options=>[
...options.matchAll(/^(@dirigo_sent_(\d+)_(\S+)) (\S+)$/gm)].flatMap(([,option="",id2,source="",text2=""])=>{let sent=decode2(
text2);return sent?{option,pane:`%${id2}`,source,text:text2,sent}:[]});var TRAITS=["LC_DIRIGO_ACTIVITY","LC_TERMINAL","LC_TERMINAL_VERSION","PTYXIS_VERSION","TERM_PROGRAM","TERM_PROGRAM_VERSI\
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
[],without2=names=>Object.fromEntries(Object.entries(env2).filter(([name2])=>!names.includes(name2)));if(!env2.DIRIGO_RUN)
return without2(stale);let run2=owners?.find(({pid:pid2},at)=>`${pid2}`===env2.DIRIGO_RUN&&(!terminal||at<=last));if(!run2&&
(!owners||terminal))return without2([...stale,"DIRIGO_RUN","LC_DIRIGO_ACTIVITY"]);let isChosenInside=run2?.env&&env2.DIRIGO_OUTPUTS&&
env2.DIRIGO_OUTPUTS!==run2.env.DIRIGO_OUTPUTS;return{...without2(stale),LC_DIRIGO_ACTIVITY:env2.LC_DIRIGO_ACTIVITY,DIRIGO_OUTPUTS:isChosenInside?
env2.DIRIGO_OUTPUTS:"packet"}}var GOLDEN_RATIO=(1+Math.sqrt(5))/2,MAX_BODY_BYTES2=255;function offsetOf(place=""){let[,machine="",number3]=/^(\S+)\s+\D*(\d+)\s*$/.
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
host.write(packet):void 0}}var BARS={running:"3",waiting:"4;100",failed:"2;100"},sequenceOf=(bar="0")=>`\x1B]9;4;${bar}\x07`;function progressOutput(host){
let bar;return{show(activity){return bar=activity&&BARS[activity.state],host.write(sequenceOf(bar))},nextRepeat:()=>bar?
host.clock.now()+KEEP_ALIVE_MS:void 0,repeat:()=>host.write(sequenceOf(bar)),async close(keep){bar&&keep==="outcome"&&await host.
write(sequenceOf())}}}var MAX_WAITING=8;function openQueue(name2,output,{clock:clock2,log:log2}){let waiting=[],last=Promise.resolve(),closed,
cancelRepeat;function enqueue(call){cancelRepeat?.();let done=last.then(call).then(()=>last===done&&!closed?planRepeat():
void 0).catch(error2=>log2(`${name2} failed: ${error2}`));return last=done,done}function planRepeat(){let time3=output.nextRepeat?.();
time3!==void 0&&(cancelRepeat=clock2.after(Math.max(0,time3-clock2.now()),()=>{enqueue(()=>output.repeat?.())}))}function showNext(){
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
host)))}var MAX_CHANGES=16,fileSafe=text2=>text2.replace(/[^\w.-]/g,"_");function statusOutput(agent,store,{clock:clock2,log:log2},hasTab){
let{source,env:env2,record={}}=agent,{key,shared:shared2,pid:pid2=agent.pid,owner=agent.pid}=record,id2=fileSafe([source,
!shared2&&pid2,key].filter(Boolean).join("-")),name2=`${!shared2&&agent.pid||0}.${id2}.json`,opened=clock2.now(),origin,
changes=[],canIdle=hasTab&&!shared2;function save(finished){if(!origin)return;let{cwd=origin.cwd,tty=origin.tty}=record,
pane=record.pane??(tty&&paneOf(env2)),socket=pane&&env2.TMUX?.replace(/(,[^,]*){2}$/,""),stored2={...origin,id:id2,source,
pid:pid2,owner:owner??origin.writer,cwd,tty,pane,socket,opened,finished,changes};return store.save(name2,JSON.stringify(
stored2))}function change2(state,reason){let since=Math.max(clock2.now(),(changes.at(-1)?.since??0)+1);return changes=[...changes.
filter(earlier=>since-earlier.since<2e3),{state,reason,since}].slice(-MAX_CHANGES),save()}function remove(){return changes=
[],store.save(name2,void 0)}return{async open(){let{isTool,...found}=await store.open(owner,!hasTab&&!key);if(isTool)return log2(
"no record: this agent is another agent's tool");origin=found;let earlier=store.load?.(name2);earlier&&earlier.started===
found.started&&earlier.boot===found.boot?changes=earlier.changes:canIdle&&await change2(null)},show(activity){if(!activity)
return canIdle?change2(null):remove();let{state,reason}=activity,last=changes.at(-1);if(isOutcome(activity)||state!==last?.
state||reason!==last.reason)return change2(state,reason)},stop(){canIdle=!1},close(keep){let state=changes.at(-1)?.state;
if(state===null&&keep!=="all")return remove();if(keep==="outcome"&&state&&isOutcome({state}))return save(!0)}}}function withReport(marks,{source,pid:pid2},activity,now){let others=marks.filter(mark2=>mark2.source!==source);if(!activity)
return{marks:others};let{state,reason}=activity,goesOn=isOutcome(activity)?void 0:marks.find(mark2=>mark2.source===source&&
mark2.state===state),mark={state,source,since:goesOn?.since??Math.floor(now/1e3),pid:pid2,reason};return{marks:[...others,
mark],news:goesOn?void 0:mark}}function tmuxOutput(pane,agent,host){let{ask,stop}=patientTmux(host),edit=editorOf(ask,pane),
hasMark=!1;return{show(activity){hasMark=activity!==void 0;let now=host.clock.now();return edit(marks=>withReport(marks,
agent,activity,now))},stop,async close(keep){keep!=="outcome"||!hasMark||!agent.pid||await edit(marks=>({marks:marks.map(
mark=>mark.source===agent.source?{...mark,pid:void 0}:mark)}))}}}function tmuxAttachedOutput(pane,agent,host){let{ask,stop}=patientTmux(host),option=sentOption(pane,agent.source),opened=new Map;
async function open({pid:pid2,tty,term},notifies){let{LC_DIRIGO_ACTIVITY,VTE_VERSION}=await host.attached?.variablesOf(pid2)??
{},env2={...agent.env,TERM:term,LC_DIRIGO_ACTIVITY,VTE_VERSION},outputs=outputsOfClient(env2);host.log(`outputs for ${tty}\
 ${outputs.join(",")}`);let place=opened.size===0?host.place:void 0,wantsBanner=agent.wantsBanner&&!notifies,write=sequences=>host.
attached?.write(tty,sequences),queue=openInBand(outputs,{...agent,env:env2,wantsBanner},{...host,place,write}),entry={terminal:{
pid:pid2,tty,outputs},queue};return opened.set(pid2,entry),entry}let showing=({clients})=>clients.filter(({panes})=>panes.
includes(pane)),pidsOf=listing=>`${showing(listing).map(({pid:pid2})=>pid2)}`;async function note(activity,listing){let terminals=[];
for(let client of showing(listing))terminals.push((opened.get(client.pid)??await open(client,listing.notifies)).terminal);
let next=await listClients(ask,storeSent(option,{activity,terminals}));return pidsOf(next)===pidsOf(listing)?next:note(activity,
next)}return{async show(activity){let listing=activity?await note(activity,await listClients(ask)):await listClients(ask,
["show","-sq",option],storeSent(option,void 0)),noted=parseSent(listing.printed).flatMap(({sent})=>sent.terminals);for(let client of listing.
clients)!opened.has(client.pid)&&noted.some(({pid:pid2})=>pid2===client.pid)&&await open(client,listing.notifies);for(let[
pid2,{queue}]of opened)showing(listing).some(client=>client.pid===pid2)||(listing.clients.some(client=>client.pid===pid2)&&
queue.show(void 0),opened.delete(pid2),queue.close());for(let client of showing(listing))(opened.get(client.pid)??await open(
client,listing.notifies)).queue.show(activity)},stop,async close(keep){await Promise.all([...opened.values()].map(({queue})=>queue.
close(keep)))}}}var IS_READ="#{?pane_pipe,#{?@dirigo_piped,read,},}";function tmuxReaderOutput(pane,agent,host,direct){let format=`${IS_READ}\
 #{?#{m:* ${agent.source} *,#{@dirigo_marks}},marked,}`,{ask,stop}=patientTmux(host),showsDirectly=!1;return{async show(activity){
let answer=await ask(["display-message","-p","-t",pane,format]).catch(()=>""),isRead=answer.includes("read");(activity?!isRead:
showsDirectly||!isRead&&answer.includes("marked"))&&direct.show(activity),showsDirectly=activity!==void 0&&!isRead,isRead&&
await host.write(packetOf(agent,activity))},stop,close:direct.close}}function openOnTab(names,agent,host){let pane=paneOf(agent.env),queues=[];if(names.includes("tmux")&&(pane?queues.push(openQueue(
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
void 0),closing=outputs.close(keep),closing)}}}function connect(fold2,reporter,log2,facts=fold2.initial){return log2("be\
gin"),event=>(log2(`event ${JSON.stringify(event)}`),facts=fold2.step(facts,event),reporter.report(fold2.activity(facts)),
facts)}import{parseArgs}from"node:util";function readArguments(args,valued){let known=[...valued.matchAll(/-(\w\S*)/g)].map(([,
name2=""])=>[name2,{type:"string",...name2.length===1&&{short:name2}}]),{tokens}=parseArgs({args,options:Object.fromEntries(
known),strict:!1,tokens:!0}),read2={words:[],options:new Map};for(let token of tokens){if(token.kind==="option-terminato\
r")break;token.kind==="option"?read2.options.set(token.rawName,token.value):read2.words.push(token.value)}return read2}var hasOneOf=({
words,options},list2)=>list2.split(/\s+/).some(name2=>name2===words[0]||options.has(name2));import{existsSync,readdirSync,readFileSync,readlinkSync}from"node:fs";function ownerOf(pid2){if(pid2>0)try{return process.kill(pid2,0),"user"}catch(error2){return error2.code==="EPERM"?"othe\
r":void 0}}var PTS_MAJOR=136,CONSOLE_MAJOR=4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";function unlessGone(read2){try{return read2()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
var readList=(pid2,name2)=>readFileSync(`/proc/${pid2}/${name2}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??[],readOwnBytes=name2=>readFileSync(
`/proc/self/${name2}`,"latin1").split("\0").slice(0,-1).map(text2=>Buffer.from(text2,"latin1"));function statOf(pid2){let stat=readFileSync(
`/proc/${pid2}/stat`,"utf8");return stat.slice(stat.lastIndexOf(")")+2).split(" ")}function startTimes(pids){let times=new Map;
for(let pid2 of pids){let fields=unlessGone(()=>statOf(pid2));fields&&fields[0]!=="Z"&&times.set(pid2,`${fields[19]}`)}return times}
var read=(pid2,isWanted=_fields=>!0)=>unlessGone(()=>{let fields=statOf(pid2),[state,parent,group,session,device,foreground]=fields;
if(state==="Z"||!isWanted(fields))return;let argv=readList(pid2,"cmdline");return{pid:pid2,parent:Number(parent),tty:ttyPath(
Number(device)),group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:Number(session)===
pid2,argv,command:argv.join(" "),started:`${fields[19]}`}}),get=pid2=>read(pid2),allPids=()=>readdirSync("/proc").flatMap(
name2=>/^\d+$/.test(name2)?Number(name2):[]),list=()=>allPids().flatMap(pid2=>get(pid2)??[]);async function inForeground(tty){
let hasKeyboard=([,,group,,device,foreground])=>group===foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(
pid2=>read(pid2,hasKeyboard)??[]).sort((a,b)=>a.pid-b.pid)}function children(pid2){let tasks=`/proc/${pid2}/task`;return existsSync(
`${tasks}/${pid2}/children`)?(unlessGone(()=>readdirSync(tasks))??[]).flatMap(id2=>unlessGone(()=>readFileSync(`${tasks}\
/${id2}/children`,"utf8").match(/\d+/g))??[]).flatMap(child=>get(Number(child))??[]):list().filter(({parent})=>parent===
pid2)}function socketsOf(pid2){let rows=readFileSync(`/proc/${pid2}/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf(pid2){let folder=`\
/proc/${pid2}/fd`,links=readdirSync(folder).flatMap(fd=>unlessGone(()=>readlinkSync(`${folder}/${fd}`))??[]);if(!links.some(
link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>readlinkSync(`/proc/${pid2}/ns/net`))??`${pid2}`,
sockets=tables.get(namespace)??socketsOf(pid2);return tables.set(namespace,sockets),links.map(link=>sockets.get(link)??link)}
return new Map(pids.map(pid2=>[pid2,unlessGone(()=>filesOf(pid2))??[]]))}function readCalls(pid2,except){let callsOf=task=>Number(
/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`,"utf8"))?.[1]),all=callsOf(`/proc/${pid2}`);return except===void 0?all:readdirSync(
`/proc/${pid2}/task`).map(id2=>`/proc/${pid2}/task/${id2}`).filter(task=>readFileSync(`${task}/comm`,"utf8").startsWith(
except)).reduce((rest,task)=>rest-callsOf(task),all)}var env=pid2=>unlessGone(()=>Object.fromEntries(readList(pid2,"envi\
ron").map(pair=>pair.split(/=(.*)/s)))),bootId=()=>unlessGone(()=>readFileSync("/proc/sys/kernel/random/boot_id","utf8").
trim());function space(){let boot=bootId()?.slice(0,8);return boot?`${boot}-${unlessGone(()=>readlinkSync("/proc/self/ns\
/pid").replace(/\D/g,""))??""}`:"local"}var procfs={get,isAlive:pid2=>existsSync(`/proc/${pid2}/cwd`),exists:pid2=>ownerOf(
pid2)!==void 0,startTimes,list,children,inForeground,program:pid2=>existsSync(`/proc/${pid2}/exe`)?`/proc/${pid2}/exe`:void 0,
cwd:pid2=>unlessGone(()=>readlinkSync(`/proc/${pid2}/cwd`)),env,envs:pids=>new Map(pids.map(pid2=>[pid2,env(pid2)]).filter(
pair=>!!pair[1])),openFiles,descriptor:(pid2,fd)=>unlessGone(()=>readlinkSync(`/proc/${pid2}/fd/${fd}`)),readCalls:(pid2,except)=>unlessGone(
()=>readCalls(pid2,except)),bootId,space,openFilesLimit:pid2=>unlessGone(()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.
exec(readFileSync(`/proc/${pid2}/limits`,"utf8"))?.groups),rawStrings:()=>unlessGone(()=>({argv:readOwnBytes("cmdline"),
env:readOwnBytes("environ")}))};import{execFile,spawnSync}from"node:child_process";import{statSync}from"node:fs";var MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgi\
d","stat","tty","lstart","args"].flatMap(name2=>["-o",`${name2}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program,...args)=>spawnSync(program,args,optionsOfRun()).
stdout??"",nameOf=(pid2,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid2}`,"-d",`${descriptor}`,"-n","-P","-Fn"))?.[1];
function isFile(path){try{return statSync(path).isFile()}catch{return!1}}function split(command){let words=command.match(
/\S+/g)??[],pathOf=last2=>words.slice(0,last2+1).join(" "),last=command.startsWith("/")?words.slice(0,MAX_PATH_WORDS).findIndex(
(_,at)=>isFile(pathOf(at))):0;return last>0?[pathOf(last),...words.slice(last+1)]:words}var parseRows=text2=>[...text2.matchAll(
ROW)].flatMap(([,pid2,parent,group,foreground,state="",name2="",started="",args=""])=>{if(state.startsWith("Z"))return[];
let command=args.replace(/^\(.*\)$/,""),tty=name2.startsWith("?")?void 0:`/dev/${name2}`;return{pid:Number(pid2),parent:Number(
parent),tty,group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):void 0,isLeader:state.includes("\
s"),argv:split(command),command,started}}),get2=pid2=>parseRows(run("ps","-ww",...COLUMNS,"-p",`${pid2}`))[0],inForeground2=tty=>new Promise(
(resolve,reject)=>{execFile("ps",["-ww",...COLUMNS,"-t",tty],optionsOfRun(),(error2,stdout)=>{if(error2&&error2.code!==1)
return reject(error2);let rows=parseRows(stdout).filter(({group,foregroundGroup})=>group===foregroundGroup);resolve(rows.
sort((a,b)=>a.pid-b.pid))})});function envs(pids){if(pids.length===0)return new Map;let which=["-p",pids.join(",")],rows=run(
"ps",darwin?"-E":"e","-ww","-o","pid=","-o","args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),lines=new Map([...rows].map(
([,pid2,line=""])=>[Number(pid2),line]));return new Map(parseRows(run("ps","-ww",...COLUMNS,...which)).map(({pid:pid2,command})=>{
let pairs=(lines.get(pid2)??"").slice(command.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);return[pid2,Object.fromEntries(
[...pairs].map(([,name2,value])=>[name2,value]))]}))}var ps={get:get2,isAlive:pid2=>ownerOf(pid2)==="user",exists:pid2=>ownerOf(
pid2)!==void 0,startTimes(pids){if(pids.length===0)return new Map;let which=pids.length===1?["-p",`${pids[0]}`]:["-A"],all=[
...run("env","TZ=UTC0","LC_ALL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].
map(([,pid2,started=""])=>[Number(pid2),started.replace(/ +/g," ")]);return new Map(all.filter(([pid2])=>pids.includes(pid2)))},
list:()=>parseRows(run("ps","-A","-ww",...COLUMNS)),children:pid2=>ps.list().filter(({parent})=>parent===pid2),inForeground:inForeground2,
program:pid2=>nameOf(pid2,"txt"),cwd:pid2=>nameOf(pid2,"cwd"),env:pid2=>envs([pid2]).get(pid2),envs,openFiles(pids){let sets=(pids.
length>0?run("lsof","-b","-w","-n","-P","-Fn","-p",pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[
Number.parseInt(set,10),set.match(/(?<=^n).*/gm)??[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},
bootId:()=>{},space};var processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,{isAlive}=processes;import{closeSync,constants,openSync,writeSync}from"node:fs";import{setTimeout as sleep}from"node:timers/promises";import{
isatty}from"node:tty";function openTerminal(path,log2){let fd;try{fd=openSync(path,constants.O_WRONLY|constants.O_NOCTTY|constants.O_NONBLOCK)}catch(error2){
log2(`no terminal: ${error2}`);return}if(!isatty(fd)){closeSync(fd),log2(`no terminal: ${path} is not one`);return}function offer(bytes){
if(fd===void 0)throw new Error("the terminal was closed before it read this");try{return bytes.subarray(writeSync(fd,bytes))}catch(error2){
if(error2.code==="EAGAIN")return bytes;throw error2}}async function send(sequences){let rest=offer(Buffer.from(sequences));
for(let wait=WRITE_RETRY_MS.first;rest.length>0;wait=Math.min(wait*2,WRITE_RETRY_MS.longest))await sleep(wait,void 0,{ref:!1}),
rest=offer(rest);log2(`write ${path} ${sequences}`)}let last=Promise.resolve();return{write(sequences){let sent=last.then(
()=>send(sequences));return last=sent.catch(()=>{}),sent},close(){fd!==void 0&&closeSync(fd),fd=void 0}}}var attachedTerminals=log2=>({variablesOf:processes.env,async write(tty,sequences){let terminal=openTerminal(tty,log2);await terminal?.
write(sequences).finally(terminal.close)}});function signalExitListeners(){let v3=process.__signal_exit_emitter__,v4=globalThis[Symbol.for("signal-exit: emitter")];
return(v3?.count??0)+(v4?.count??0)}function onCtrlC(first){let stop=()=>{process.off("SIGINT",listener)};function listener(){
let fatal=process.listenerCount("SIGINT")===1+signalExitListeners();queueMicrotask(async()=>{stop(),await first(),fatal&&
process.kill(process.pid,"SIGINT")})}return process.prependListener("SIGINT",listener),stop}import{appendFileSync,constants as constants2}from"node:fs";var flag=constants2.O_WRONLY|constants2.O_APPEND|constants2.O_CREAT|constants2.O_NONBLOCK;function createLog(file,who){return text2=>{
if(file)try{appendFileSync(file,logLine(Date.now(),who,text2),{mode:384,flag})}catch{}}}import{execFile as execFile2}from"node:child_process";import{hostname}from"node:os";import{promisify}from"node:util";var rowOf=info=>({...info,isInForeground:info.group===info.foregroundGroup,program:info.argv[0]??""}),table={get(pid2){let info=pid2>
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
let[parent]=ancestorsOf(info);if(!info||!parent||parent.tty!==info.tty)return;let[program="",,...args]=parent.argv;return basename(
program)==="node"&&info.command.endsWith(args.join(" "))?parent.pid:void 0}function originOf(pid2,agents){let info=processes.
get(pid2);return{boot:processes.bootId(),started:processes.startTimes([pid2]).get(pid2),launcher:launcherOf(info),writer:process.
pid,cwd:cwdOf(pid2),tty:info?.tty,isTool:agents.length>0&&[...ancestorsOf(info)].some(ancestor=>agents.includes(ancestor.
pid))}}var MAX_RECORD_BYTES=64*1024,space2;function statusFolder(env2){return space2??=processes.space(),join(env2.XDG_CACHE_HOME||
join(env2.HOME||homedir(),".cache"),`dirigo-status-${space2}`)}function makeStatusFolder(folder){if(mkdirSync(folder,{recursive:!0,
mode:448}),statSync2(folder).uid!==process.getuid?.())throw new Error(`${folder} belongs to another user`)}function readRecord(path){
try{let stats=lstatSync(path);return!stats.isFile()||stats.size>MAX_RECORD_BYTES?void 0:parseJson(recordSchema,readFileSync2(
path,"utf8"))}catch{return}}function tidy(folder){let live=[];for(let name2 of readdirSync2(folder)){let pid2=Number(/^([1-9]\d*)\.(.*\.json|.*\.seen|tmp)$/.
exec(name2)?.[1]);if(!pid2)continue;let path=join(folder,name2),stats=lstatSync(path,{throwIfNoEntry:!1});isAlive(pid2)?
live.push(pid2):stats?.isFile()&&Date.now()-stats.mtimeMs>36e5&&rmSync(path,{force:!0})}return live}function recordsOf(env2){
let pathOf=name2=>join(statusFolder(env2),name2);return{async open(pid2,mayBeTool){await setImmediate();let agents=existsSync2(
statusFolder(env2))?tidy(statusFolder(env2)):[];return originOf(pid2??process.pid,mayBeTool?agents:[])},load:name2=>readRecord(
pathOf(name2)),save(name2,text2){let[path,draft]=[pathOf(name2),pathOf(`${process.pid}.tmp`)];if(text2===void 0)return rmSync(
path,{force:!0});makeStatusFolder(statusFolder(env2));try{writeFileSync(draft,text2,{mode:384}),renameSync(draft,path)}catch(error2){
throw rmSync(draft,{force:!0}),existsSync2(path)&&truncateSync(path),error2}}}}var clock={now:()=>Date.now(),after(ms,call){let timer=setTimeout(call,ms);return()=>clearTimeout(timer)}};function tmuxOf({
env:env2},log2){return async args=>{let options={env:{...env2},timeout:PROGRAM_TIMEOUT_MS,killSignal:"SIGKILL"},{stdout}=await promisify(
execFile2)("tmux",args,options);return log2(`write tmux ${args.join(" ")}`),stdout}}var placeOf=(pid2=process.pid)=>`${hostname()}\
 ${processes.get(pid2)?.tty}`;function openReporter(found,tty,log2,options){let agent={...found,env:envInTerminal(found.
pid??process.pid,found.env)},terminal=tty?openTerminal(tty,log2):void 0,write=async sequences=>{await options?.divert?.(
sequences)||await terminal?.write(sequences)},records=options?.unlisted?void 0:recordsOf(agent.env),host={clock,log:log2,
write,tmux:tmuxOf(agent,log2),attached:attachedTerminals(log2),place:()=>placeOf(agent.pid),records},reporter=createReporter(
agent,host,{...options,hasTab:terminal!==void 0});return{report:reporter.report,async close(how){await new Promise(resolve=>{
let cancel=clock.after(CLOSE_TIMEOUT_MS,resolve);reporter.close(how).then(cancel).then(resolve)}),terminal?.close()}}}import{isatty as isatty2}from"node:tty";import{existsSync as existsSync3,rmSync as rmSync2,writeFileSync as writeFileSync2}from"node:fs";import{join as join2}from"node:path";function openMarkFile(source,tty){let folder=statusFolder(process.env),path=join2(folder,`${source}${tty.replaceAll("/",
"-")}.tab`),wasLeft=existsSync3(path),isOurs=!1;return{wasLeft,set(hasMark){hasMark&&isOurs||(isOurs=hasMark,hasMark?(makeStatusFolder(
folder),writeFileSync2(path,"")):rmSync2(path,{force:!0}))}}}import{readFileSync as readFileSync3}from"node:fs";import{homedir as homedir2}from"node:os";import{join as join3}from"node:path";
function stored({XDG_DATA_HOME,HOME}){try{let file=join3(XDG_DATA_HOME||join3(HOME||homedir2(),".local/share"),"dirigo/b\
in/cli-variables");return readFileSync3(file,"utf8").match(/(?<=^tool )\S+/gm)??[]}catch{return[]}}var isToolTerminal=env2=>[
...define_globalThis_DIRIGO_TOOL_VARIABLES_default??[],...stored(env2)].some(variable=>{let[name2="",value]=variable.split(
"=");return value?env2[name2]===value:!!env2[name2]});function openOwnReporter(agent,headless,log2){let{pid:pid2,env:env2}=process,hasTab=[0,1,2].some(isatty2);if(!hasTab&&!headless)
return void log2("silent: no terminal on stdin, stdout or stderr");if(isToolTerminal(env2))return void log2("silent: thi\
s agent is another agent's tool");let tty=hasTab?processes.get(pid2)?.tty:void 0,markFile=tty?openMarkFile(agent.source,
tty):void 0,reporter=openReporter({...agent,pid:pid2,env:env2},hasTab?"/dev/tty":void 0,log2,{shown:markFile?.wasLeft?UNKNOWN_MARK:
void 0,onShow:activity=>{guard(log2,()=>markFile?.set(activity!==void 0))}});return{wasLeft:markFile?.wasLeft??!1,report:reporter.
report,close(how){let closing=reporter.close(how);return how?.keep&&guard(log2,()=>markFile?.set(!1)),closing}}}var VALUED=`--log-level --port --hostname --mdns-domain --cors -m --model -s --session --prompt --agent --replay-limit
  --command --format -f --file --title --attach -p --password -u --username --dir --variant --server`,SERVICES="serve we\
b acp models auth providers mcp agent debug stats export import github session plugin db",INTERACTIVE=["-i","--interacti\
ve"],CHORES="-v --completions completion upgrade update uninstall plug api service reload pair";function commandLineOf({
valued="",services=""}={}){let read2=args=>readArguments(args,`${VALUED} ${valued}`.trim());return{modeOf(args){let{words,
options}=read2(args),[subcommand=""]=words;return subcommand&&`${SERVICES} ${services}`.split(" ").includes(subcommand)?
"server":subcommand==="run"&&!INTERACTIVE.some(flag2=>options.has(flag2))?"headless":"interactive"},isChore:args=>hasOneOf(
read2(args),CHORES)}}function runtimeOf(execArgv){let[,name2,version2]=/--user-agent=([\w-]+)\/(\S+)/.exec(execArgv.join(
" "))??[];return{name:name2,version:version2}}var FIRST_TO_IGNORE_INTERACTIVE="1.17.13";function ownModeOf({modeOf:modeOf2},{
argv,execArgv}){let ignored=isAtLeast(runtimeOf(execArgv).version,FIRST_TO_IGNORE_INTERACTIVE)?INTERACTIVE:[];return modeOf2(
argv.slice(2).filter(word=>!ignored.includes(word)))}function approvesAll(args){let{options}=readArguments(args,VALUED);
return["--auto","--yolo","--dangerously-skip-permissions"].some(option=>options.has(option))}var name="opencode";var{modeOf,isChore}=commandLineOf(),traitsOf=(_,{version:version2}={})=>({native:isAtLeast(version2,"2")?["root-record"]:
[]});import{BroadcastChannel}from"node:worker_threads";function join4(greeting,awaited,onMessage){let channel=new BroadcastChannel(
"dirigo");return channel.onmessage=message2=>{message2.data===awaited&&onMessage(channel)},channel.unref(),channel.postMessage(
greeting),()=>channel.close()}var onTuiAnnounced=giveWay=>join4("server","tui",giveWay);import{isMainThread}from"node:worker_threads";function reader(schema,toEvent){return payload=>{let result=schema.safeParse(payload);return result.success?toEvent(result.
data):void 0}}var MAX_ID_LENGTH=200,id=string2().check(_maxLength(MAX_ID_LENGTH)),COMPLETED={state:"completed"},INTERRUPTED={
state:"interrupted"},COMMON={"permission.asked":reader(object({sessionID:id,id}),({sessionID,id:id2})=>({type:"asked",session:sessionID,
id:id2,dialog:"permission"})),"permission.replied":reader(object({sessionID:id,requestID:id,reply:string2()}),({sessionID,
requestID,reply})=>({type:"answered",session:sessionID,id:requestID,refused:reply==="reject"})),"session.deleted":reader(
object({sessionID:id}),({sessionID})=>({type:"gone",session:sessionID}))};var PLAN_HEADER="Build Agent",SHELL_ABORTED=`<metadata>
User aborted the command
</metadata>`,error=object({name:string2(),data:optional(object({statusCode:optional(number2())}))});function outcomeOf({
name:name2,data}){return name2==="MessageAbortedError"?INTERRUPTED:{state:"failed",reason:name2==="ProviderAuthError"?"a\
uth":failureOfStatus(data?.statusCode)}}var message=object({sessionID:id,role:literal("assistant"),error:optional(error),
finish:optional(string2()),structured:optional(unknown())}),questionClosed=refused=>reader(object({sessionID:id,requestID:id}),
({sessionID,requestID})=>({type:"answered",session:sessionID,id:requestID,refused})),toolPart=discriminatedUnion("tool",
[object({tool:literal("task"),sessionID:id,state:object({metadata:object({sessionId:id,background:optional(boolean2())})})}),
object({tool:literal("bash"),sessionID:id,state:object({output:string2().check(_endsWith(SHELL_ABORTED))})})]),READERS={
...COMMON,"session.status":reader(object({sessionID:id,status:object({type:_enum(["busy","retry","idle"])})}),({sessionID,
status})=>({type:status.type,session:sessionID})),"session.error":reader(object({sessionID:id,error}),({sessionID,error:error2})=>({
type:"stopping",session:sessionID,outcome:outcomeOf(error2)})),"message.updated":reader(object({info:message}),({info:{sessionID,
error:error2,finish,structured}})=>error2?{type:"stopping",session:sessionID,outcome:outcomeOf(error2)}:{type:"message",
session:sessionID,callsTools:finish==="tool-calls"&&structured===void 0}),"message.part.updated":reader(object({part:toolPart}),
({part})=>{if(part.tool==="bash")return{type:"stopping",session:part.sessionID,outcome:INTERRUPTED};let{sessionId,background}=part.
state.metadata;return{type:"subagent",session:sessionId,parent:part.sessionID,awaited:!background}}),"question.asked":reader(
object({sessionID:id,id,questions:array(object({header:optional(string2())}))}),({sessionID,id:id2,questions})=>({type:"\
asked",session:sessionID,id:id2,dialog:questions[0]?.header===PLAN_HEADER?"plan":"question"})),"question.replied":questionClosed(
!1),"question.rejected":questionClosed(!0)};var HOLDS={refusalMs:600};var MAX_KEPT=128,turnOf=(facts,session)=>facts.turns.find(turn=>turn.session===session),subagentOf=(facts,session)=>facts.
subagents.find(one=>one.session===session),without=(items,session)=>items.filter(item=>item.session!==session),add=(items,item)=>[
...items,item].slice(-MAX_KEPT);function change(facts,session,changes){let apply=turn=>turn.session===session?{...turn,...changes(
turn)}:turn;return{...facts,turns:facts.turns.map(apply),aborted:facts.aborted?.map(apply)}}function outcomeOf2({ending,
hasAnswer},reported){return reported&&reported.state!=="completed"?reported:ending??reported??(hasAnswer?COMPLETED:INTERRUPTED)}
function end(facts,session,reported){let ended=turnOf(facts,session);if(!ended)return facts;let turns=without(facts.turns,
session).filter(turn=>{let subagent=subagentOf(facts,turn.session);return!(subagent?.awaited&&subagent.parent===session)}),
aborted2=ended.aborted?add(facts.aborted??[],ended):facts.aborted;if(subagentOf(facts,session))return{...facts,turns,aborted:aborted2,
subagentEndedLast:!0};let isInferred=!reported&&!ended.ending;return{turns,aborted:aborted2,subagents:facts.subagents,outcome:outcomeOf2(
ended,reported),isInferred}}function stepSessions(facts,event){if(event.type==="reset")return{turns:facts.turns,subagents:facts.
subagents};let{session}=event;switch(event.type){case"busy":{let{dialogs=[],hasAnswer}=turnOf(facts,session)??{},turns=add(
without(facts.turns,session),{session,dialogs,hasAnswer});return{...facts,turns,aborted:void 0}}case"message":return change(
facts,session,()=>({hasAnswer:!event.callsTools}));case"retry":return change(facts,session,()=>({ending:INTERRUPTED}));case"\
stopping":return change(facts,session,()=>({ending:event.outcome,aborted:event.outcome.state==="interrupted"}));case"ask\
ed":return change(facts,session,({dialogs})=>({dialogs:add(dialogs,{id:event.id,dialog:event.dialog,auto:event.auto})}));case"\
answered":return change(facts,session,({dialogs})=>({dialogs:dialogs.filter(({id:id2})=>id2!==event.id),...event.refused&&
{ending:INTERRUPTED,refused:!0}}));case"subagent":{let{parent,awaited}=event;return{...facts,subagents:add(without(facts.
subagents,session),{session,parent,awaited})}}case"idle":return end(facts,session,event.outcome);case"gone":return turnOf(
facts,session)?{turns:without(facts.turns,session),subagents:facts.subagents}:facts}}var step=(facts,event)=>event.type===
"form"?{...facts,form:event.open}:{...stepSessions(facts,event),form:facts.form},firstDialog=({turns,aborted:aborted2=[]})=>[
...turns,...aborted2].flatMap(turn=>turn.dialogs)[0];function holdOf2(facts,{state,reason},holds){let{turns,isInferred,subagentEndedLast}=facts;
if(reason==="permission")return firstDialog(facts)?.auto?800:60;if(state!=="waiting")return state==="running"?turns.some(
turn=>turn.refused)?holds.refusalMs:void 0:subagentEndedLast?600:isInferred?holds.queueMs:void 0}var foldWith=holds=>({initial:{
turns:[],subagents:[]},step,activity(facts){let{turns,outcome}=facts,dialog=firstDialog(facts)?.dialog??(facts.form?"que\
stion":void 0),activity=derive({dialog,busy:turns.length>0,outcome}),holdMs=activity&&holdOf2(facts,activity,holds);return holdMs?
{...activity,holdMs}:activity}}),fold=foldWith(HOLDS);var log=createLog(process.env.DIRIGO_LOG,`${runtimeOf(process.execArgv).name??"opencode"}[${process.pid}]`);function openTab({
name:name2,traitsOf:traitsOf2,fold:own2},{headless=!1,version:version2="1"}={}){let reporter=openOwnReporter({source:name2,
...traitsOf2("interactive",{version:version2})},headless,log);if(!reporter)return;let feed=connect(own2??fold,reporter,log);
reporter.wasLeft&&feed({type:"reset"});let auto=approvesAll(processes.get(process.pid)?.argv.slice(1)??[]);return{feed:event=>feed(
auto&&event.type==="asked"?{...event,auto}:event),close:reporter.close}}var readers=new Map(Object.entries(READERS));function createServer(host){let mode=isMainThread?ownModeOf(host,process):"\
interactive",headless=mode==="headless",ignored=new Set,directories=new Set,tab,hasWorked=!1,stopListening;function open(){
if(mode==="server")return log("silent: the clients of this process are not in its tab");tab=openTab(host,{headless}),tab&&
(stopListening=headless?onCtrlC(()=>guard(log,interrupt)):onTuiAnnounced(giveWay))}async function close(keep=headless?"o\
utcome":void 0){let closing=tab?.close({keep});stopListening?.(),tab=stopListening=void 0,await closing}function giveWay(){
log("silent: the TUI plugin reports"),guard(log,()=>close(hasWorked?void 0:"all"))}function interrupt(){for(let session of[
...directories].flatMap(working=>[...working]))tab?.feed({type:"idle",session,outcome:INTERRUPTED});return close()}function read2(type,properties){
let event=readers.get(type)?.(properties);return!event&&!ignored.has(type)&&(ignored.add(type),log(`ignored ${type} (sai\
d once)`)),headless&&event?.type==="asked"?void 0:event}return()=>{let working=new Set;directories.add(working).size===1&&
guard(log,open);function receive(event){event&&(event.type==="busy"&&working.add(event.session),hasWorked||=working.size>
0,event.type==="idle"&&working.delete(event.session),tab?.feed(event))}async function dispose(){for(let session of working)
tab?.feed({type:"gone",session});directories.delete(working),directories.size===0&&await close()}return{event:input=>guard(
log,()=>receive(tab&&read2(input.event?.type,input.event?.properties))),dispose:()=>guard(log,dispose)}}}var SERVER="dirigo.opencode.server";var shared=globalThis;function isForAnother({name:name2}){let running=runtimeOf(process.execArgv).name??name2;return running!==
name2&&log(`silent: this is the plugin for ${name2}`),running!==name2}var serverPluginFor=host=>({id:"dirigo",async server(){
return isForAnother(host)?{}:(shared[Symbol.for(SERVER)]??=createServer(host),shared[Symbol.for(SERVER)]())},setup(){}});var main_default=serverPluginFor({name,modeOf,traitsOf});export{main_default as default};
