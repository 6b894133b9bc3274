import{createRequire as _createRequire}from'node:module';const require=_createRequire(import.meta.url);
var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __require=(x2=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(x2,{get:(a,b)=>(typeof require<"u"?require:a)[b]}):
x2)(function(x2){if(typeof require<"u")return require.apply(this,arguments);throw Error('Dynamic require of "'+x2+'" is \
not supported')});var __esm=(fn,res,err2)=>function(){if(err2)throw err2[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){
throw err2=[e],e}};var __commonJS=(cb,mod)=>function(){try{return mod||(0,cb[__getOwnPropNames(cb)[0]])((mod={exports:{}}).exports,mod),mod.
exports}catch(e){throw mod=0,e}};var __export=(target,all2)=>{for(var name10 in all2)__defProp(target,name10,{get:all2[name10],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod));var init_define_globalThis_DIRIGO_TOOL_VARIABLES=__esm({"<define:globalThis.DIRIGO_TOOL_VARIABLES>"(){}});var require_error=__commonJS({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/error.js"(exports){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
var CommanderError2=class extends Error{constructor(exitCode,code,message){super(message),Error.captureStackTrace(this,this.
constructor),this.name=this.constructor.name,this.code=code,this.exitCode=exitCode,this.nestedError=void 0}},InvalidArgumentError2=class extends CommanderError2{constructor(message){
super(1,"commander.invalidArgument",message),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};
exports.CommanderError=CommanderError2;exports.InvalidArgumentError=InvalidArgumentError2}});var require_argument=__commonJS({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/argument.js"(exports){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var{InvalidArgumentError:InvalidArgumentError2}=require_error(),Argument2=class{constructor(name10,description){
switch(this.description=description||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.argChoices=void 0,name10[0]){case"<":this.required=!0,this._name=name10.slice(1,-1);break;case"[":this.required=
!1,this._name=name10.slice(1,-1);break;default:this.required=!0,this._name=name10;break}this._name.endsWith("...")&&(this.
variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(value,previous){return previous===
this.defaultValue||!Array.isArray(previous)?[value]:(previous.push(value),previous)}default(value,description){return this.
defaultValue=value,this.defaultValueDescription=description,this}argParser(fn){return this.parseArg=fn,this}choices(values){
return this.argChoices=values.slice(),this.parseArg=(arg,previous)=>{if(!this.argChoices.includes(arg))throw new InvalidArgumentError2(
`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(arg,previous):arg},this}argRequired(){
return this.required=!0,this}argOptional(){return this.required=!1,this}};function humanReadableArgName(arg){let nameOutput=arg.
name()+(arg.variadic===!0?"...":"");return arg.required?"<"+nameOutput+">":"["+nameOutput+"]"}exports.Argument=Argument2;
exports.humanReadableArgName=humanReadableArgName}});var require_help=__commonJS({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/help.js"(exports){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
var{humanReadableArgName}=require_argument(),Help2=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.
sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(contextOptions){this.helpWidth=this.helpWidth??
contextOptions.helpWidth??80}visibleCommands(cmd){let visibleCommands=cmd.commands.filter(cmd2=>!cmd2._hidden),helpCommand=cmd.
_getHelpCommand();return helpCommand&&!helpCommand._hidden&&visibleCommands.push(helpCommand),this.sortSubcommands&&visibleCommands.
sort((a,b)=>a.name().localeCompare(b.name())),visibleCommands}compareOptions(a,b){let getSortKey=option=>option.short?option.
short.replace(/^-/,""):option.long.replace(/^--/,"");return getSortKey(a).localeCompare(getSortKey(b))}visibleOptions(cmd){
let visibleOptions=cmd.options.filter(option=>!option.hidden),helpOption=cmd._getHelpOption();if(helpOption&&!helpOption.
hidden){let removeShort=helpOption.short&&cmd._findOption(helpOption.short),removeLong=helpOption.long&&cmd._findOption(
helpOption.long);!removeShort&&!removeLong?visibleOptions.push(helpOption):helpOption.long&&!removeLong?visibleOptions.push(
cmd.createOption(helpOption.long,helpOption.description)):helpOption.short&&!removeShort&&visibleOptions.push(cmd.createOption(
helpOption.short,helpOption.description))}return this.sortOptions&&visibleOptions.sort(this.compareOptions),visibleOptions}visibleGlobalOptions(cmd){
if(!this.showGlobalOptions)return[];let globalOptions=[];for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=ancestorCmd.
parent){let visibleOptions=ancestorCmd.options.filter(option=>!option.hidden);globalOptions.push(...visibleOptions)}return this.
sortOptions&&globalOptions.sort(this.compareOptions),globalOptions}visibleArguments(cmd){return cmd._argsDescription&&cmd.
registeredArguments.forEach(argument=>{argument.description=argument.description||cmd._argsDescription[argument.name()]||
""}),cmd.registeredArguments.find(argument=>argument.description)?cmd.registeredArguments:[]}subcommandTerm(cmd){let args=cmd.
registeredArguments.map(arg=>humanReadableArgName(arg)).join(" ");return cmd._name+(cmd._aliases[0]?"|"+cmd._aliases[0]:
"")+(cmd.options.length?" [options]":"")+(args?" "+args:"")}optionTerm(option){return option.flags}argumentTerm(argument){
return argument.name()}longestSubcommandTermLength(cmd,helper){return helper.visibleCommands(cmd).reduce((max,command3)=>Math.
max(max,this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command3)))),0)}longestOptionTermLength(cmd,helper){
return helper.visibleOptions(cmd).reduce((max,option)=>Math.max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(
option)))),0)}longestGlobalOptionTermLength(cmd,helper){return helper.visibleGlobalOptions(cmd).reduce((max,option)=>Math.
max(max,this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))),0)}longestArgumentTermLength(cmd,helper){return helper.
visibleArguments(cmd).reduce((max,argument)=>Math.max(max,this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(
argument)))),0)}commandUsage(cmd){let cmdName=cmd._name;cmd._aliases[0]&&(cmdName=cmdName+"|"+cmd._aliases[0]);let ancestorCmdNames="";
for(let ancestorCmd=cmd.parent;ancestorCmd;ancestorCmd=ancestorCmd.parent)ancestorCmdNames=ancestorCmd.name()+" "+ancestorCmdNames;
return ancestorCmdNames+cmdName+" "+cmd.usage()}commandDescription(cmd){return cmd.description()}subcommandDescription(cmd){
return cmd.summary()||cmd.description()}optionDescription(option){let extraInfo=[];if(option.argChoices&&extraInfo.push(
`choices: ${option.argChoices.map(choice=>JSON.stringify(choice)).join(", ")}`),option.defaultValue!==void 0&&(option.required||
option.optional||option.isBoolean()&&typeof option.defaultValue=="boolean")&&extraInfo.push(`default: ${option.defaultValueDescription||
JSON.stringify(option.defaultValue)}`),option.presetArg!==void 0&&option.optional&&extraInfo.push(`preset: ${JSON.stringify(
option.presetArg)}`),option.envVar!==void 0&&extraInfo.push(`env: ${option.envVar}`),extraInfo.length>0){let extraDescription=`\
(${extraInfo.join(", ")})`;return option.description?`${option.description} ${extraDescription}`:extraDescription}return option.
description}argumentDescription(argument){let extraInfo=[];if(argument.argChoices&&extraInfo.push(`choices: ${argument.argChoices.
map(choice=>JSON.stringify(choice)).join(", ")}`),argument.defaultValue!==void 0&&extraInfo.push(`default: ${argument.defaultValueDescription||
JSON.stringify(argument.defaultValue)}`),extraInfo.length>0){let extraDescription=`(${extraInfo.join(", ")})`;return argument.
description?`${argument.description} ${extraDescription}`:extraDescription}return argument.description}formatItemList(heading,items,helper){
return items.length===0?[]:[helper.styleTitle(heading),...items,""]}groupItems(unsortedItems,visibleItems,getGroup){let result=new Map;
return unsortedItems.forEach(item=>{let group=getGroup(item);result.has(group)||result.set(group,[])}),visibleItems.forEach(
item=>{let group=getGroup(item);result.has(group)||result.set(group,[]),result.get(group).push(item)}),result}formatHelp(cmd,helper){
let termWidth=helper.padWidth(cmd,helper),helpWidth=helper.helpWidth??80;function callFormatItem(term,description){return helper.
formatItem(term,termWidth,description,helper)}let output=[`${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(
cmd))}`,""],commandDescription=helper.commandDescription(cmd);commandDescription.length>0&&(output=output.concat([helper.
boxWrap(helper.styleCommandDescription(commandDescription),helpWidth),""]));let argumentList=helper.visibleArguments(cmd).
map(argument=>callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)),helper.styleArgumentDescription(helper.
argumentDescription(argument))));if(output=output.concat(this.formatItemList("Arguments:",argumentList,helper)),this.groupItems(
cmd.options,helper.visibleOptions(cmd),option=>option.helpGroupHeading??"Options:").forEach((options,group)=>{let optionList=options.
map(option=>callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)),helper.styleOptionDescription(helper.optionDescription(
option))));output=output.concat(this.formatItemList(group,optionList,helper))}),helper.showGlobalOptions){let globalOptionList=helper.
visibleGlobalOptions(cmd).map(option=>callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)),helper.styleOptionDescription(
helper.optionDescription(option))));output=output.concat(this.formatItemList("Global Options:",globalOptionList,helper))}
return this.groupItems(cmd.commands,helper.visibleCommands(cmd),sub=>sub.helpGroup()||"Commands:").forEach((commands4,group)=>{
let commandList=commands4.map(sub=>callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)),helper.styleSubcommandDescription(
helper.subcommandDescription(sub))));output=output.concat(this.formatItemList(group,commandList,helper))}),output.join(`\

`)}displayWidth(str){return stripColor(str).length}styleTitle(str){return str}styleUsage(str){return str.split(" ").map(
word2=>word2==="[options]"?this.styleOptionText(word2):word2==="[command]"?this.styleSubcommandText(word2):word2[0]==="["||
word2[0]==="<"?this.styleArgumentText(word2):this.styleCommandText(word2)).join(" ")}styleCommandDescription(str){return this.
styleDescriptionText(str)}styleOptionDescription(str){return this.styleDescriptionText(str)}styleSubcommandDescription(str){
return this.styleDescriptionText(str)}styleArgumentDescription(str){return this.styleDescriptionText(str)}styleDescriptionText(str){
return str}styleOptionTerm(str){return this.styleOptionText(str)}styleSubcommandTerm(str){return str.split(" ").map(word2=>word2===
"[options]"?this.styleOptionText(word2):word2[0]==="["||word2[0]==="<"?this.styleArgumentText(word2):this.styleSubcommandText(
word2)).join(" ")}styleArgumentTerm(str){return this.styleArgumentText(str)}styleOptionText(str){return str}styleArgumentText(str){
return str}styleSubcommandText(str){return str}styleCommandText(str){return str}padWidth(cmd,helper){return Math.max(helper.
longestOptionTermLength(cmd,helper),helper.longestGlobalOptionTermLength(cmd,helper),helper.longestSubcommandTermLength(
cmd,helper),helper.longestArgumentTermLength(cmd,helper))}preformatted(str){return/\n[^\S\r\n]/.test(str)}formatItem(term,termWidth,description,helper){
let itemIndentStr=" ".repeat(2);if(!description)return itemIndentStr+term;let paddedTerm=term.padEnd(termWidth+term.length-
helper.displayWidth(term)),spacerWidth=2,remainingWidth=(this.helpWidth??80)-termWidth-spacerWidth-2,formattedDescription;
return remainingWidth<this.minWidthToWrap||helper.preformatted(description)?formattedDescription=description:formattedDescription=
helper.boxWrap(description,remainingWidth).replace(/\n/g,`
`+" ".repeat(termWidth+spacerWidth)),itemIndentStr+paddedTerm+" ".repeat(spacerWidth)+formattedDescription.replace(/\n/g,
`
${itemIndentStr}`)}boxWrap(str,width){if(width<this.minWidthToWrap)return str;let rawLines=str.split(/\r\n|\n/),chunkPattern=/[\s]*[^\s]+/g,
wrappedLines=[];return rawLines.forEach(line=>{let chunks=line.match(chunkPattern);if(chunks===null){wrappedLines.push("");
return}let sumChunks=[chunks.shift()],sumWidth=this.displayWidth(sumChunks[0]);chunks.forEach(chunk=>{let visibleWidth=this.
displayWidth(chunk);if(sumWidth+visibleWidth<=width){sumChunks.push(chunk),sumWidth+=visibleWidth;return}wrappedLines.push(
sumChunks.join(""));let nextChunk=chunk.trimStart();sumChunks=[nextChunk],sumWidth=this.displayWidth(nextChunk)}),wrappedLines.
push(sumChunks.join(""))}),wrappedLines.join(`
`)}};function stripColor(str){let sgrPattern=/\x1b\[\d*(;\d*)*m/g;return str.replace(sgrPattern,"")}exports.Help=Help2;exports.
stripColor=stripColor}});var require_option=__commonJS({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/option.js"(exports){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var{InvalidArgumentError:InvalidArgumentError2}=require_error(),Option2=class{constructor(flags,description){
this.flags=flags,this.description=description||"",this.required=flags.includes("<"),this.optional=flags.includes("["),this.
variadic=/\w\.\.\.[>\]]$/.test(flags),this.mandatory=!1;let optionFlags=splitOptionFlags(flags);this.short=optionFlags.shortFlag,
this.long=optionFlags.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,
this.defaultValueDescription=void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=
void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(value,description){return this.defaultValue=
value,this.defaultValueDescription=description,this}preset(arg){return this.presetArg=arg,this}conflicts(names){return this.
conflictsWith=this.conflictsWith.concat(names),this}implies(impliedOptionValues){let newImplied=impliedOptionValues;return typeof impliedOptionValues==
"string"&&(newImplied={[impliedOptionValues]:!0}),this.implied=Object.assign(this.implied||{},newImplied),this}env(name10){
return this.envVar=name10,this}argParser(fn){return this.parseArg=fn,this}makeOptionMandatory(mandatory=!0){return this.
mandatory=!!mandatory,this}hideHelp(hide2=!0){return this.hidden=!!hide2,this}_collectValue(value,previous){return previous===
this.defaultValue||!Array.isArray(previous)?[value]:(previous.push(value),previous)}choices(values){return this.argChoices=
values.slice(),this.parseArg=(arg,previous)=>{if(!this.argChoices.includes(arg))throw new InvalidArgumentError2(`Allowed\
 choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(arg,previous):arg},this}name(){return this.
long?this.long.replace(/^--/,""):this.short.replace(/^-/,"")}attributeName(){return this.negate?camelcase(this.name().replace(
/^no-/,"")):camelcase(this.name())}helpGroup(heading){return this.helpGroupHeading=heading,this}is(arg){return this.short===
arg||this.long===arg}isBoolean(){return!this.required&&!this.optional&&!this.negate}},DualOptions=class{constructor(options){
this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,options.forEach(option=>{option.negate?
this.negativeOptions.set(option.attributeName(),option):this.positiveOptions.set(option.attributeName(),option)}),this.negativeOptions.
forEach((value,key)=>{this.positiveOptions.has(key)&&this.dualOptions.add(key)})}valueFromOption(value,option){let optionKey=option.
attributeName();if(!this.dualOptions.has(optionKey))return!0;let preset=this.negativeOptions.get(optionKey).presetArg,negativeValue=preset!==
void 0?preset:!1;return option.negate===(negativeValue===value)}};function camelcase(str){return str.split("-").reduce((str2,word2)=>str2+
word2[0].toUpperCase()+word2.slice(1))}function splitOptionFlags(flags){let shortFlag,longFlag,shortFlagExp=/^-[^-]$/,longFlagExp=/^--[^-]/,
flagParts=flags.split(/[ |,]+/).concat("guard");if(shortFlagExp.test(flagParts[0])&&(shortFlag=flagParts.shift()),longFlagExp.
test(flagParts[0])&&(longFlag=flagParts.shift()),!shortFlag&&shortFlagExp.test(flagParts[0])&&(shortFlag=flagParts.shift()),
!shortFlag&&longFlagExp.test(flagParts[0])&&(shortFlag=longFlag,longFlag=flagParts.shift()),flagParts[0].startsWith("-")){
let unsupportedFlag=flagParts[0],baseError=`option creation failed due to '${unsupportedFlag}' in option flags '${flags}\
'`;throw/^-[^-][^-]/.test(unsupportedFlag)?new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):shortFlagExp.test(unsupportedFlag)?
new Error(`${baseError}
- too many short flags`):longFlagExp.test(unsupportedFlag)?new Error(`${baseError}
- too many long flags`):new Error(`${baseError}
- unrecognised flag format`)}if(shortFlag===void 0&&longFlag===void 0)throw new Error(`option creation failed due to no \
flags found in '${flags}'.`);return{shortFlag,longFlag}}exports.Option=Option2;exports.DualOptions=DualOptions}});var require_suggestSimilar=__commonJS({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/suggestSimi\
lar.js"(exports){init_define_globalThis_DIRIGO_TOOL_VARIABLES();function editDistance(a,b){if(Math.abs(a.length-b.length)>
3)return Math.max(a.length,b.length);let d=[];for(let i2=0;i2<=a.length;i2++)d[i2]=[i2];for(let j=0;j<=b.length;j++)d[0][j]=
j;for(let j=1;j<=b.length;j++)for(let i2=1;i2<=a.length;i2++){let cost=1;a[i2-1]===b[j-1]?cost=0:cost=1,d[i2][j]=Math.min(
d[i2-1][j]+1,d[i2][j-1]+1,d[i2-1][j-1]+cost),i2>1&&j>1&&a[i2-1]===b[j-2]&&a[i2-2]===b[j-1]&&(d[i2][j]=Math.min(d[i2][j],
d[i2-2][j-2]+1))}return d[a.length][b.length]}function suggestSimilar(word2,candidates){if(!candidates||candidates.length===
0)return"";candidates=Array.from(new Set(candidates));let searchingOptions=word2.startsWith("--");searchingOptions&&(word2=
word2.slice(2),candidates=candidates.map(candidate=>candidate.slice(2)));let similar=[],bestDistance=3,minSimilarity=.4;
return candidates.forEach(candidate=>{if(candidate.length<=1)return;let distance=editDistance(word2,candidate),length=Math.
max(word2.length,candidate.length);(length-distance)/length>minSimilarity&&(distance<bestDistance?(bestDistance=distance,
similar=[candidate]):distance===bestDistance&&similar.push(candidate))}),similar.sort((a,b)=>a.localeCompare(b)),searchingOptions&&
(similar=similar.map(candidate=>`--${candidate}`)),similar.length>1?`
(Did you mean one of ${similar.join(", ")}?)`:similar.length===1?`
(Did you mean ${similar[0]}?)`:""}exports.suggestSimilar=suggestSimilar}});var require_command=__commonJS({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/lib/command.js"(exports){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var EventEmitter=__require("node:events").EventEmitter,childProcess=__require("node:child_process"),
path=__require("node:path"),fs=__require("node:fs"),process4=__require("node:process"),{Argument:Argument2,humanReadableArgName}=require_argument(),
{CommanderError:CommanderError2}=require_error(),{Help:Help2,stripColor}=require_help(),{Option:Option2,DualOptions}=require_option(),
{suggestSimilar}=require_suggestSimilar(),Command2=class _Command extends EventEmitter{constructor(name10){super(),this.
commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=
[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=
name10||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,
this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this._exitCallback=
null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,
this._enablePositionalOptions=!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=
!0,this._savedState=null,this._outputConfiguration={writeOut:str=>process4.stdout.write(str),writeErr:str=>process4.stderr.
write(str),outputError:(str,write)=>write(str),getOutHelpWidth:()=>process4.stdout.isTTY?process4.stdout.columns:void 0,
getErrHelpWidth:()=>process4.stderr.isTTY?process4.stderr.columns:void 0,getOutHasColors:()=>useColor()??(process4.stdout.
isTTY&&process4.stdout.hasColors?.()),getErrHasColors:()=>useColor()??(process4.stderr.isTTY&&process4.stderr.hasColors?.()),
stripColor:str=>stripColor(str)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=
void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=
void 0}copyInheritedSettings(sourceCommand){return this._outputConfiguration=sourceCommand._outputConfiguration,this._helpOption=
sourceCommand._helpOption,this._helpCommand=sourceCommand._helpCommand,this._helpConfiguration=sourceCommand._helpConfiguration,
this._exitCallback=sourceCommand._exitCallback,this._storeOptionsAsProperties=sourceCommand._storeOptionsAsProperties,this.
_combineFlagAndOptionalValue=sourceCommand._combineFlagAndOptionalValue,this._allowExcessArguments=sourceCommand._allowExcessArguments,
this._enablePositionalOptions=sourceCommand._enablePositionalOptions,this._showHelpAfterError=sourceCommand._showHelpAfterError,
this._showSuggestionAfterError=sourceCommand._showSuggestionAfterError,this}_getCommandAndAncestors(){let result=[];for(let command3=this;command3;command3=
command3.parent)result.push(command3);return result}command(nameAndArgs,actionOptsOrExecDesc,execOpts){let desc=actionOptsOrExecDesc,
opts=execOpts;typeof desc=="object"&&desc!==null&&(opts=desc,desc=null),opts=opts||{};let[,name10,args]=nameAndArgs.match(
/([^ ]+) *(.*)/),cmd=this.createCommand(name10);return desc&&(cmd.description(desc),cmd._executableHandler=!0),opts.isDefault&&
(this._defaultCommandName=cmd._name),cmd._hidden=!!(opts.noHelp||opts.hidden),cmd._executableFile=opts.executableFile||null,
args&&cmd.arguments(args),this._registerCommand(cmd),cmd.parent=this,cmd.copyInheritedSettings(this),desc?this:cmd}createCommand(name10){
return new _Command(name10)}createHelp(){return Object.assign(new Help2,this.configureHelp())}configureHelp(configuration){
return configuration===void 0?this._helpConfiguration:(this._helpConfiguration=configuration,this)}configureOutput(configuration){
return configuration===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...configuration},
this)}showHelpAfterError(displayHelp=!0){return typeof displayHelp!="string"&&(displayHelp=!!displayHelp),this._showHelpAfterError=
displayHelp,this}showSuggestionAfterError(displaySuggestion=!0){return this._showSuggestionAfterError=!!displaySuggestion,
this}addCommand(cmd,opts){if(!cmd._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return opts=opts||{},opts.isDefault&&(this._defaultCommandName=
cmd._name),(opts.noHelp||opts.hidden)&&(cmd._hidden=!0),this._registerCommand(cmd),cmd.parent=this,cmd._checkForBrokenPassThrough(),
this}createArgument(name10,description){return new Argument2(name10,description)}argument(name10,description,parseArg,defaultValue){
let argument=this.createArgument(name10,description);return typeof parseArg=="function"?argument.default(defaultValue).argParser(
parseArg):argument.default(parseArg),this.addArgument(argument),this}arguments(names){return names.trim().split(/ +/).forEach(
detail=>{this.argument(detail)}),this}addArgument(argument){let previousArgument=this.registeredArguments.slice(-1)[0];if(previousArgument?.
variadic)throw new Error(`only the last argument can be variadic '${previousArgument.name()}'`);if(argument.required&&argument.
defaultValue!==void 0&&argument.parseArg===void 0)throw new Error(`a default value for a required argument is never used\
: '${argument.name()}'`);return this.registeredArguments.push(argument),this}helpCommand(enableOrNameAndArgs,description){
if(typeof enableOrNameAndArgs=="boolean")return this._addImplicitHelpCommand=enableOrNameAndArgs,enableOrNameAndArgs&&this.
_defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let nameAndArgs=enableOrNameAndArgs??"help [co\
mmand]",[,helpName,helpArgs]=nameAndArgs.match(/([^ ]+) *(.*)/),helpDescription=description??"display help for command",
helpCommand=this.createCommand(helpName);return helpCommand.helpOption(!1),helpArgs&&helpCommand.arguments(helpArgs),helpDescription&&
helpCommand.description(helpDescription),this._addImplicitHelpCommand=!0,this._helpCommand=helpCommand,(enableOrNameAndArgs||
description)&&this._initCommandGroup(helpCommand),this}addHelpCommand(helpCommand,deprecatedDescription){return typeof helpCommand!=
"object"?(this.helpCommand(helpCommand,deprecatedDescription),this):(this._addImplicitHelpCommand=!0,this._helpCommand=helpCommand,
this._initCommandGroup(helpCommand),this)}_getHelpCommand(){return this._addImplicitHelpCommand??(this.commands.length&&
!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):
null}hook(event,listener){let allowedValues=["preSubcommand","preAction","postAction"];if(!allowedValues.includes(event))
throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);return this._lifeCycleHooks[event]?this._lifeCycleHooks[event].push(listener):
this._lifeCycleHooks[event]=[listener],this}exitOverride(fn){return fn?this._exitCallback=fn:this._exitCallback=err2=>{if(err2.
code!=="commander.executeSubCommandAsync")throw err2},this}_exit(exitCode,code,message){this._exitCallback&&this._exitCallback(
new CommanderError2(exitCode,code,message)),process4.exit(exitCode)}action(fn){let listener=args=>{let expectedArgsCount=this.
registeredArguments.length,actionArgs=args.slice(0,expectedArgsCount);return this._storeOptionsAsProperties?actionArgs[expectedArgsCount]=
this:actionArgs[expectedArgsCount]=this.opts(),actionArgs.push(this),fn.apply(this,actionArgs)};return this._actionHandler=
listener,this}createOption(flags,description){return new Option2(flags,description)}_callParseArg(target,value,previous,invalidArgumentMessage){
try{return target.parseArg(value,previous)}catch(err2){if(err2.code==="commander.invalidArgument"){let message=`${invalidArgumentMessage}\
 ${err2.message}`;this.error(message,{exitCode:err2.exitCode,code:err2.code})}throw err2}}_registerOption(option){let matchingOption=option.
short&&this._findOption(option.short)||option.long&&this._findOption(option.long);if(matchingOption){let matchingFlag=option.
long&&this._findOption(option.long)?option.long:option.short;throw new Error(`Cannot add option '${option.flags}'${this.
_name&&` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`)}this._initOptionGroup(option),this.options.push(option)}_registerCommand(command3){
let knownBy=cmd=>[cmd.name()].concat(cmd.aliases()),alreadyUsed=knownBy(command3).find(name10=>this._findCommand(name10));
if(alreadyUsed){let existingCmd=knownBy(this._findCommand(alreadyUsed)).join("|"),newCmd=knownBy(command3).join("|");throw new Error(
`cannot add command '${newCmd}' as already have command '${existingCmd}'`)}this._initCommandGroup(command3),this.commands.
push(command3)}addOption(option){this._registerOption(option);let oname=option.name(),name10=option.attributeName();if(option.
negate){let positiveLongFlag=option.long.replace(/^--no-/,"--");this._findOption(positiveLongFlag)||this.setOptionValueWithSource(
name10,option.defaultValue===void 0?!0:option.defaultValue,"default")}else option.defaultValue!==void 0&&this.setOptionValueWithSource(
name10,option.defaultValue,"default");let handleOptionValue=(val,invalidValueMessage,valueSource)=>{val==null&&option.presetArg!==
void 0&&(val=option.presetArg);let oldValue=this.getOptionValue(name10);val!==null&&option.parseArg?val=this._callParseArg(
option,val,oldValue,invalidValueMessage):val!==null&&option.variadic&&(val=option._collectValue(val,oldValue)),val==null&&
(option.negate?val=!1:option.isBoolean()||option.optional?val=!0:val=""),this.setOptionValueWithSource(name10,val,valueSource)};
return this.on("option:"+oname,val=>{let invalidValueMessage=`error: option '${option.flags}' argument '${val}' is inval\
id.`;handleOptionValue(val,invalidValueMessage,"cli")}),option.envVar&&this.on("optionEnv:"+oname,val=>{let invalidValueMessage=`\
error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;handleOptionValue(val,invalidValueMessage,
"env")}),this}_optionEx(config2,flags,description,fn,defaultValue){if(typeof flags=="object"&&flags instanceof Option2)throw new Error(
"To add an Option object use addOption() instead of option() or requiredOption()");let option=this.createOption(flags,description);
if(option.makeOptionMandatory(!!config2.mandatory),typeof fn=="function")option.default(defaultValue).argParser(fn);else if(fn instanceof
RegExp){let regex2=fn;fn=(val,def)=>{let m=regex2.exec(val);return m?m[0]:def},option.default(defaultValue).argParser(fn)}else
option.default(fn);return this.addOption(option)}option(flags,description,parseArg,defaultValue){return this._optionEx({},
flags,description,parseArg,defaultValue)}requiredOption(flags,description,parseArg,defaultValue){return this._optionEx({
mandatory:!0},flags,description,parseArg,defaultValue)}combineFlagAndOptionalValue(combine=!0){return this._combineFlagAndOptionalValue=
!!combine,this}allowUnknownOption(allowUnknown=!0){return this._allowUnknownOption=!!allowUnknown,this}allowExcessArguments(allowExcess=!0){
return this._allowExcessArguments=!!allowExcess,this}enablePositionalOptions(positional=!0){return this._enablePositionalOptions=
!!positional,this}passThroughOptions(passThrough=!0){return this._passThroughOptions=!!passThrough,this._checkForBrokenPassThrough(),
this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&!this.parent._enablePositionalOptions)throw new Error(
`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(storeAsProperties=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).
length)throw new Error("call .storeOptionsAsProperties() before setting option values");return this._storeOptionsAsProperties=
!!storeAsProperties,this}getOptionValue(key){return this._storeOptionsAsProperties?this[key]:this._optionValues[key]}setOptionValue(key,value){
return this.setOptionValueWithSource(key,value,void 0)}setOptionValueWithSource(key,value,source){return this._storeOptionsAsProperties?
this[key]=value:this._optionValues[key]=value,this._optionValueSources[key]=source,this}getOptionValueSource(key){return this.
_optionValueSources[key]}getOptionValueSourceWithGlobals(key){let source;return this._getCommandAndAncestors().forEach(cmd=>{
cmd.getOptionValueSource(key)!==void 0&&(source=cmd.getOptionValueSource(key))}),source}_prepareUserArgs(argv,parseOptions){
if(argv!==void 0&&!Array.isArray(argv))throw new Error("first parameter to parse must be array or undefined");if(parseOptions=
parseOptions||{},argv===void 0&&parseOptions.from===void 0){process4.versions?.electron&&(parseOptions.from="electron");
let execArgv=process4.execArgv??[];(execArgv.includes("-e")||execArgv.includes("--eval")||execArgv.includes("-p")||execArgv.
includes("--print"))&&(parseOptions.from="eval")}argv===void 0&&(argv=process4.argv),this.rawArgs=argv.slice();let userArgs;
switch(parseOptions.from){case void 0:case"node":this._scriptPath=argv[1],userArgs=argv.slice(2);break;case"electron":process4.
defaultApp?(this._scriptPath=argv[1],userArgs=argv.slice(2)):userArgs=argv.slice(1);break;case"user":userArgs=argv.slice(
0);break;case"eval":userArgs=argv.slice(1);break;default:throw new Error(`unexpected parse option { from: '${parseOptions.
from}' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",
userArgs}parse(argv,parseOptions){this._prepareForParse();let userArgs=this._prepareUserArgs(argv,parseOptions);return this.
_parseCommand([],userArgs),this}async parseAsync(argv,parseOptions){this._prepareForParse();let userArgs=this._prepareUserArgs(
argv,parseOptions);return await this._parseCommand([],userArgs),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():
this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},
_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this._storeOptionsAsProperties)throw new Error(
`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState.
_name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState._optionValues},this._optionValueSources=
{...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(executableFile,executableDir,subcommandName){
if(fs.existsSync(executableFile))return;let executableDirMessage=executableDir?`searched for local subcommand relative t\
o directory '${executableDir}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom d\
irectory",executableMissing=`'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and u\
se '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;throw new Error(executableMissing)}_executeSubCommand(subcommand,args){args=args.slice();let launchWithNode=!1,
sourceExt=[".js",".ts",".tsx",".mjs",".cjs"];function findFile(baseDir,baseName){let localBin=path.resolve(baseDir,baseName);
if(fs.existsSync(localBin))return localBin;if(sourceExt.includes(path.extname(baseName)))return;let foundExt=sourceExt.find(
ext=>fs.existsSync(`${localBin}${ext}`));if(foundExt)return`${localBin}${foundExt}`}this._checkForMissingMandatoryOptions(),
this._checkForConflictingOptions();let executableFile=subcommand._executableFile||`${this._name}-${subcommand._name}`,executableDir=this.
_executableDir||"";if(this._scriptPath){let resolvedScriptPath;try{resolvedScriptPath=fs.realpathSync(this._scriptPath)}catch{
resolvedScriptPath=this._scriptPath}executableDir=path.resolve(path.dirname(resolvedScriptPath),executableDir)}if(executableDir){
let localFile=findFile(executableDir,executableFile);if(!localFile&&!subcommand._executableFile&&this._scriptPath){let legacyName=path.
basename(this._scriptPath,path.extname(this._scriptPath));legacyName!==this._name&&(localFile=findFile(executableDir,`${legacyName}\
-${subcommand._name}`))}executableFile=localFile||executableFile}launchWithNode=sourceExt.includes(path.extname(executableFile));
let proc;process4.platform!=="win32"?launchWithNode?(args.unshift(executableFile),args=incrementNodeInspectorPort(process4.
execArgv).concat(args),proc=childProcess.spawn(process4.argv[0],args,{stdio:"inherit"})):proc=childProcess.spawn(executableFile,
args,{stdio:"inherit"}):(this._checkForMissingExecutable(executableFile,executableDir,subcommand._name),args.unshift(executableFile),
args=incrementNodeInspectorPort(process4.execArgv).concat(args),proc=childProcess.spawn(process4.execPath,args,{stdio:"i\
nherit"})),proc.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(signal=>{process4.on(signal,()=>{proc.
killed===!1&&proc.exitCode===null&&proc.kill(signal)})});let exitCallback=this._exitCallback;proc.on("close",code=>{code=
code??1,exitCallback?exitCallback(new CommanderError2(code,"commander.executeSubCommandAsync","(close)")):process4.exit(
code)}),proc.on("error",err2=>{if(err2.code==="ENOENT")this._checkForMissingExecutable(executableFile,executableDir,subcommand.
_name);else if(err2.code==="EACCES")throw new Error(`'${executableFile}' not executable`);if(!exitCallback)process4.exit(
1);else{let wrappedError=new CommanderError2(1,"commander.executeSubCommandAsync","(error)");wrappedError.nestedError=err2,
exitCallback(wrappedError)}}),this.runningCommand=proc}_dispatchSubcommand(commandName,operands,unknown2){let subCommand=this.
_findCommand(commandName);subCommand||this.help({error:!0}),subCommand._prepareForParse();let promiseChain;return promiseChain=
this._chainOrCallSubCommandHook(promiseChain,subCommand,"preSubcommand"),promiseChain=this._chainOrCall(promiseChain,()=>{
if(subCommand._executableHandler)this._executeSubCommand(subCommand,operands.concat(unknown2));else return subCommand._parseCommand(
operands,unknown2)}),promiseChain}_dispatchHelpCommand(subcommandName){subcommandName||this.help();let subCommand=this._findCommand(
subcommandName);return subCommand&&!subCommand._executableHandler&&subCommand.help(),this._dispatchSubcommand(subcommandName,
[],[this._getHelpOption()?.long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.
forEach((arg,i2)=>{arg.required&&this.args[i2]==null&&this.missingArgument(arg.name())}),!(this.registeredArguments.length>
0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&
this._excessArguments(this.args)}_processArguments(){let myParseArg=(argument,value,previous)=>{let parsedValue=value;if(value!==
null&&argument.parseArg){let invalidValueMessage=`error: command-argument value '${value}' is invalid for argument '${argument.
name()}'.`;parsedValue=this._callParseArg(argument,value,previous,invalidValueMessage)}return parsedValue};this._checkNumberOfArguments();
let processedArgs=[];this.registeredArguments.forEach((declaredArg,index)=>{let value=declaredArg.defaultValue;declaredArg.
variadic?index<this.args.length?(value=this.args.slice(index),declaredArg.parseArg&&(value=value.reduce((processed,v)=>myParseArg(
declaredArg,v,processed),declaredArg.defaultValue))):value===void 0&&(value=[]):index<this.args.length&&(value=this.args[index],
declaredArg.parseArg&&(value=myParseArg(declaredArg,value,declaredArg.defaultValue))),processedArgs[index]=value}),this.
processedArgs=processedArgs}_chainOrCall(promise,fn){return promise?.then&&typeof promise.then=="function"?promise.then(
()=>fn()):fn()}_chainOrCallHooks(promise,event){let result=promise,hooks=[];return this._getCommandAndAncestors().reverse().
filter(cmd=>cmd._lifeCycleHooks[event]!==void 0).forEach(hookedCommand=>{hookedCommand._lifeCycleHooks[event].forEach(callback=>{
hooks.push({hookedCommand,callback})})}),event==="postAction"&&hooks.reverse(),hooks.forEach(hookDetail=>{result=this._chainOrCall(
result,()=>hookDetail.callback(hookDetail.hookedCommand,this))}),result}_chainOrCallSubCommandHook(promise,subCommand,event){
let result=promise;return this._lifeCycleHooks[event]!==void 0&&this._lifeCycleHooks[event].forEach(hook=>{result=this._chainOrCall(
result,()=>hook(this,subCommand))}),result}_parseCommand(operands,unknown2){let parsed=this.parseOptions(unknown2);if(this.
_parseOptionsEnv(),this._parseOptionsImplied(),operands=operands.concat(parsed.operands),unknown2=parsed.unknown,this.args=
operands.concat(unknown2),operands&&this._findCommand(operands[0]))return this._dispatchSubcommand(operands[0],operands.
slice(1),unknown2);if(this._getHelpCommand()&&operands[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(
operands[1]);if(this._defaultCommandName)return this._outputHelpIfRequested(unknown2),this._dispatchSubcommand(this._defaultCommandName,
operands,unknown2);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help(
{error:!0}),this._outputHelpIfRequested(parsed.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();
let checkForUnknownOptions=()=>{parsed.unknown.length>0&&this.unknownOption(parsed.unknown[0])},commandEvent=`command:${this.
name()}`;if(this._actionHandler){checkForUnknownOptions(),this._processArguments();let promiseChain;return promiseChain=
this._chainOrCallHooks(promiseChain,"preAction"),promiseChain=this._chainOrCall(promiseChain,()=>this._actionHandler(this.
processedArgs)),this.parent&&(promiseChain=this._chainOrCall(promiseChain,()=>{this.parent.emit(commandEvent,operands,unknown2)})),
promiseChain=this._chainOrCallHooks(promiseChain,"postAction"),promiseChain}if(this.parent?.listenerCount(commandEvent))
checkForUnknownOptions(),this._processArguments(),this.parent.emit(commandEvent,operands,unknown2);else if(operands.length){
if(this._findCommand("*"))return this._dispatchSubcommand("*",operands,unknown2);this.listenerCount("command:*")?this.emit(
"command:*",operands,unknown2):this.commands.length?this.unknownCommand():(checkForUnknownOptions(),this._processArguments())}else
this.commands.length?(checkForUnknownOptions(),this.help({error:!0})):(checkForUnknownOptions(),this._processArguments())}_findCommand(name10){
if(name10)return this.commands.find(cmd=>cmd._name===name10||cmd._aliases.includes(name10))}_findOption(arg){return this.
options.find(option=>option.is(arg))}_checkForMissingMandatoryOptions(){this._getCommandAndAncestors().forEach(cmd=>{cmd.
options.forEach(anOption=>{anOption.mandatory&&cmd.getOptionValue(anOption.attributeName())===void 0&&cmd.missingMandatoryOptionValue(
anOption)})})}_checkForConflictingLocalOptions(){let definedNonDefaultOptions=this.options.filter(option=>{let optionKey=option.
attributeName();return this.getOptionValue(optionKey)===void 0?!1:this.getOptionValueSource(optionKey)!=="default"});definedNonDefaultOptions.
filter(option=>option.conflictsWith.length>0).forEach(option=>{let conflictingAndDefined=definedNonDefaultOptions.find(defined=>option.
conflictsWith.includes(defined.attributeName()));conflictingAndDefined&&this._conflictingOption(option,conflictingAndDefined)})}_checkForConflictingOptions(){
this._getCommandAndAncestors().forEach(cmd=>{cmd._checkForConflictingLocalOptions()})}parseOptions(args){let operands=[],
unknown2=[],dest=operands;function maybeOption(arg){return arg.length>1&&arg[0]==="-"}let negativeNumberArg=arg=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.
test(arg)?!this._getCommandAndAncestors().some(cmd=>cmd.options.map(opt=>opt.short).some(short=>/^-\d$/.test(short))):!1,
activeVariadicOption=null,activeGroup=null,i2=0;for(;i2<args.length||activeGroup;){let arg=activeGroup??args[i2++];if(activeGroup=
null,arg==="--"){dest===unknown2&&dest.push(arg),dest.push(...args.slice(i2));break}if(activeVariadicOption&&(!maybeOption(
arg)||negativeNumberArg(arg))){this.emit(`option:${activeVariadicOption.name()}`,arg);continue}if(activeVariadicOption=null,
maybeOption(arg)){let option=this._findOption(arg);if(option){if(option.required){let value=args[i2++];value===void 0&&this.
optionMissingArgument(option),this.emit(`option:${option.name()}`,value)}else if(option.optional){let value=null;i2<args.
length&&(!maybeOption(args[i2])||negativeNumberArg(args[i2]))&&(value=args[i2++]),this.emit(`option:${option.name()}`,value)}else
this.emit(`option:${option.name()}`);activeVariadicOption=option.variadic?option:null;continue}}if(arg.length>2&&arg[0]===
"-"&&arg[1]!=="-"){let option=this._findOption(`-${arg[1]}`);if(option){option.required||option.optional&&this._combineFlagAndOptionalValue?
this.emit(`option:${option.name()}`,arg.slice(2)):(this.emit(`option:${option.name()}`),activeGroup=`-${arg.slice(2)}`);
continue}}if(/^--[^=]+=/.test(arg)){let index=arg.indexOf("="),option=this._findOption(arg.slice(0,index));if(option&&(option.
required||option.optional)){this.emit(`option:${option.name()}`,arg.slice(index+1));continue}}if(dest===operands&&maybeOption(
arg)&&!(this.commands.length===0&&negativeNumberArg(arg))&&(dest=unknown2),(this._enablePositionalOptions||this._passThroughOptions)&&
operands.length===0&&unknown2.length===0){if(this._findCommand(arg)){operands.push(arg),unknown2.push(...args.slice(i2));
break}else if(this._getHelpCommand()&&arg===this._getHelpCommand().name()){operands.push(arg,...args.slice(i2));break}else if(this.
_defaultCommandName){unknown2.push(arg,...args.slice(i2));break}}if(this._passThroughOptions){dest.push(arg,...args.slice(
i2));break}dest.push(arg)}return{operands,unknown:unknown2}}opts(){if(this._storeOptionsAsProperties){let result={},len=this.
options.length;for(let i2=0;i2<len;i2++){let key=this.options[i2].attributeName();result[key]=key===this._versionOptionName?
this._version:this[key]}return result}return this._optionValues}optsWithGlobals(){return this._getCommandAndAncestors().
reduce((combinedOptions,cmd)=>Object.assign(combinedOptions,cmd.opts()),{})}error(message,errorOptions){this._outputConfiguration.
outputError(`${message}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this.
_showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let config2=errorOptions||{},exitCode=config2.exitCode||1,code=config2.code||"commander.\
error";this._exit(exitCode,code,message)}_parseOptionsEnv(){this.options.forEach(option=>{if(option.envVar&&option.envVar in
process4.env){let optionKey=option.attributeName();(this.getOptionValue(optionKey)===void 0||["default","config","env"].
includes(this.getOptionValueSource(optionKey)))&&(option.required||option.optional?this.emit(`optionEnv:${option.name()}`,
process4.env[option.envVar]):this.emit(`optionEnv:${option.name()}`))}})}_parseOptionsImplied(){let dualHelper=new DualOptions(
this.options),hasCustomOptionValue=optionKey=>this.getOptionValue(optionKey)!==void 0&&!["default","implied"].includes(this.
getOptionValueSource(optionKey));this.options.filter(option=>option.implied!==void 0&&hasCustomOptionValue(option.attributeName())&&
dualHelper.valueFromOption(this.getOptionValue(option.attributeName()),option)).forEach(option=>{Object.keys(option.implied).
filter(impliedKey=>!hasCustomOptionValue(impliedKey)).forEach(impliedKey=>{this.setOptionValueWithSource(impliedKey,option.
implied[impliedKey],"implied")})})}missingArgument(name10){let message=`error: missing required argument '${name10}'`;this.
error(message,{code:"commander.missingArgument"})}optionMissingArgument(option){let message=`error: option '${option.flags}\
' argument missing`;this.error(message,{code:"commander.optionMissingArgument"})}missingMandatoryOptionValue(option){let message=`\
error: required option '${option.flags}' not specified`;this.error(message,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(option,conflictingOption){
let findBestOptionFromValue=option2=>{let optionKey=option2.attributeName(),optionValue=this.getOptionValue(optionKey),negativeOption=this.
options.find(target=>target.negate&&optionKey===target.attributeName()),positiveOption=this.options.find(target=>!target.
negate&&optionKey===target.attributeName());return negativeOption&&(negativeOption.presetArg===void 0&&optionValue===!1||
negativeOption.presetArg!==void 0&&optionValue===negativeOption.presetArg)?negativeOption:positiveOption||option2},getErrorMessage=option2=>{
let bestOption=findBestOptionFromValue(option2),optionKey=bestOption.attributeName();return this.getOptionValueSource(optionKey)===
"env"?`environment variable '${bestOption.envVar}'`:`option '${bestOption.flags}'`},message=`error: ${getErrorMessage(option)}\
 cannot be used with ${getErrorMessage(conflictingOption)}`;this.error(message,{code:"commander.conflictingOption"})}unknownOption(flag4){
if(this._allowUnknownOption)return;let suggestion="";if(flag4.startsWith("--")&&this._showSuggestionAfterError){let candidateFlags=[],
command3=this;do{let moreFlags=command3.createHelp().visibleOptions(command3).filter(option=>option.long).map(option=>option.
long);candidateFlags=candidateFlags.concat(moreFlags),command3=command3.parent}while(command3&&!command3._enablePositionalOptions);
suggestion=suggestSimilar(flag4,candidateFlags)}let message=`error: unknown option '${flag4}'${suggestion}`;this.error(message,
{code:"commander.unknownOption"})}_excessArguments(receivedArgs){if(this._allowExcessArguments)return;let expected=this.
registeredArguments.length,s=expected===1?"":"s",message=`error: too many arguments${this.parent?` for '${this.name()}'`:
""}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;this.error(message,{code:"commander.excessArgume\
nts"})}unknownCommand(){let unknownName=this.args[0],suggestion="";if(this._showSuggestionAfterError){let candidateNames=[];
this.createHelp().visibleCommands(this).forEach(command3=>{candidateNames.push(command3.name()),command3.alias()&&candidateNames.
push(command3.alias())}),suggestion=suggestSimilar(unknownName,candidateNames)}let message=`error: unknown command '${unknownName}\
'${suggestion}`;this.error(message,{code:"commander.unknownCommand"})}version(str,flags,description){if(str===void 0)return this.
_version;this._version=str,flags=flags||"-V, --version",description=description||"output the version number";let versionOption=this.
createOption(flags,description);return this._versionOptionName=versionOption.attributeName(),this._registerOption(versionOption),
this.on("option:"+versionOption.name(),()=>{this._outputConfiguration.writeOut(`${str}
`),this._exit(0,"commander.version",str)}),this}description(str,argsDescription){return str===void 0&&argsDescription===
void 0?this._description:(this._description=str,argsDescription&&(this._argsDescription=argsDescription),this)}summary(str){
return str===void 0?this._summary:(this._summary=str,this)}alias(alias){if(alias===void 0)return this._aliases[0];let command3=this;
if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(command3=this.commands[this.commands.
length-1]),alias===command3._name)throw new Error("Command alias can't be the same as its name");let matchingCommand=this.
parent?._findCommand(alias);if(matchingCommand){let existingCmd=[matchingCommand.name()].concat(matchingCommand.aliases()).
join("|");throw new Error(`cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}\
'`)}return command3._aliases.push(alias),this}aliases(aliases){return aliases===void 0?this._aliases:(aliases.forEach(alias=>this.
alias(alias)),this)}usage(str){if(str===void 0){if(this._usage)return this._usage;let args=this.registeredArguments.map(
arg=>humanReadableArgName(arg));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.
length?"[command]":[],this.registeredArguments.length?args:[]).join(" ")}return this._usage=str,this}name(str){return str===
void 0?this._name:(this._name=str,this)}helpGroup(heading){return heading===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
heading,this)}commandsGroup(heading){return heading===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=heading,
this)}optionsGroup(heading){return heading===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=heading,this)}_initOptionGroup(option){
this._defaultOptionGroup&&!option.helpGroupHeading&&option.helpGroup(this._defaultOptionGroup)}_initCommandGroup(cmd){this.
_defaultCommandGroup&&!cmd.helpGroup()&&cmd.helpGroup(this._defaultCommandGroup)}nameFromFilename(filename){return this.
_name=path.basename(filename,path.extname(filename)),this}executableDir(path2){return path2===void 0?this._executableDir:
(this._executableDir=path2,this)}helpInformation(contextOptions){let helper=this.createHelp(),context=this._getOutputContext(
contextOptions);helper.prepareContext({error:context.error,helpWidth:context.helpWidth,outputHasColors:context.hasColors});
let text5=helper.formatHelp(this,helper);return context.hasColors?text5:this._outputConfiguration.stripColor(text5)}_getOutputContext(contextOptions){
contextOptions=contextOptions||{};let error2=!!contextOptions.error,baseWrite,hasColors,helpWidth;return error2?(baseWrite=
str=>this._outputConfiguration.writeErr(str),hasColors=this._outputConfiguration.getErrHasColors(),helpWidth=this._outputConfiguration.
getErrHelpWidth()):(baseWrite=str=>this._outputConfiguration.writeOut(str),hasColors=this._outputConfiguration.getOutHasColors(),
helpWidth=this._outputConfiguration.getOutHelpWidth()),{error:error2,write:str=>(hasColors||(str=this._outputConfiguration.
stripColor(str)),baseWrite(str)),hasColors,helpWidth}}outputHelp(contextOptions){let deprecatedCallback;typeof contextOptions==
"function"&&(deprecatedCallback=contextOptions,contextOptions=void 0);let outputContext=this._getOutputContext(contextOptions),
eventContext={error:outputContext.error,write:outputContext.write,command:this};this._getCommandAndAncestors().reverse().
forEach(command3=>command3.emit("beforeAllHelp",eventContext)),this.emit("beforeHelp",eventContext);let helpInformation=this.
helpInformation({error:outputContext.error});if(deprecatedCallback&&(helpInformation=deprecatedCallback(helpInformation),
typeof helpInformation!="string"&&!Buffer.isBuffer(helpInformation)))throw new Error("outputHelp callback must return a \
string or a Buffer");outputContext.write(helpInformation),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),
this.emit("afterHelp",eventContext),this._getCommandAndAncestors().forEach(command3=>command3.emit("afterAllHelp",eventContext))}helpOption(flags,description){
return typeof flags=="boolean"?(flags?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this.
_initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(flags??"-h, --h\
elp",description??"display help for command"),(flags||description)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){
return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(option){return this._helpOption=
option,this._initOptionGroup(option),this}help(contextOptions){this.outputHelp(contextOptions);let exitCode=Number(process4.
exitCode??0);exitCode===0&&contextOptions&&typeof contextOptions!="function"&&contextOptions.error&&(exitCode=1),this._exit(
exitCode,"commander.help","(outputHelp)")}addHelpText(position,text5){let allowedValues=["beforeAll","before","after","a\
fterAll"];if(!allowedValues.includes(position))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);let helpEvent=`${position}Help`;return this.on(helpEvent,context=>{let helpStr;
typeof text5=="function"?helpStr=text5({error:context.error,command:context.command}):helpStr=text5,helpStr&&context.write(
`${helpStr}
`)}),this}_outputHelpIfRequested(args){let helpOption=this._getHelpOption();helpOption&&args.find(arg=>helpOption.is(arg))&&
(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function incrementNodeInspectorPort(args){return args.
map(arg=>{if(!arg.startsWith("--inspect"))return arg;let debugOption,debugHost="127.0.0.1",debugPort="9229",match;return(match=
arg.match(/^(--inspect(-brk)?)$/))!==null?debugOption=match[1]:(match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==
null?(debugOption=match[1],/^\d+$/.test(match[3])?debugPort=match[3]:debugHost=match[3]):(match=arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==
null&&(debugOption=match[1],debugHost=match[3],debugPort=match[4]),debugOption&&debugPort!=="0"?`${debugOption}=${debugHost}\
:${parseInt(debugPort)+1}`:arg})}function useColor(){if(process4.env.NO_COLOR||process4.env.FORCE_COLOR==="0"||process4.
env.FORCE_COLOR==="false")return!1;if(process4.env.FORCE_COLOR||process4.env.CLICOLOR_FORCE!==void 0)return!0}exports.Command=
Command2;exports.useColor=useColor}});var require_commander=__commonJS({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/index.js"(exports){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
var{Argument:Argument2}=require_argument(),{Command:Command2}=require_command(),{CommanderError:CommanderError2,InvalidArgumentError:InvalidArgumentError2}=require_error(),
{Help:Help2}=require_help(),{Option:Option2}=require_option();exports.program=new Command2;exports.createCommand=name10=>new Command2(
name10);exports.createOption=(flags,description)=>new Option2(flags,description);exports.createArgument=(name10,description)=>new Argument2(
name10,description);exports.Command=Command2;exports.Option=Option2;exports.Argument=Argument2;exports.Help=Help2;exports.
CommanderError=CommanderError2;exports.InvalidArgumentError=InvalidArgumentError2;exports.InvalidOptionArgumentError=InvalidArgumentError2}});var import_index,program,createCommand,createArgument,createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,
Command,Argument,Option,Help,init_esm=__esm({"../../node_modules/.pnpm/commander@14.0.3/node_modules/commander/esm.mjs"(){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();import_index=__toESM(require_commander(),1),{program,createCommand,createArgument,
createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,Command,Argument,Option,Help}=import_index.default}});var package_default,init_package=__esm({"package.json"(){package_default={name:"@dirigo/cli",version:"0.2.0",description:"\
The dirigo command",private:!0,license:"MIT",type:"module",sideEffects:!1,dependencies:{"@dirigo/acp-adapter":"workspace\
:*","@dirigo/agents":"workspace:*","@dirigo/claude-hooks":"workspace:*","@dirigo/codex-hooks":"workspace:*","@dirigo/cop\
ilot-plugin":"workspace:*","@dirigo/gemini-extension":"workspace:*","@dirigo/grok-plugin":"workspace:*","@dirigo/install\
er":"workspace:*","@dirigo/kilo-plugin":"workspace:*","@dirigo/opencode-plugin":"workspace:*","@dirigo/pi-extension":"wo\
rkspace:*","@dirigo/protocol":"workspace:*","@dirigo/receiver":"workspace:*","@dirigo/reporter":"workspace:*","@dirigo/v\
scode-extension":"workspace:*","@dirigo/tmux-plugin":"workspace:*","@inquirer/core":"^10.3.2","@lydell/node-pty":"1.1.0",
"cli-truncate":"^4.0.0",commander:"^14.0.0",picocolors:"^1.1.1","slice-ansi":"^8.0.0","string-width":"^7.2.0",zod:"^4.6.\
7"}}}});var ok,note,fault,fix,init_finding=__esm({"../installer/src/finding.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
ok=(id3,text5)=>({id:id3,level:"ok",text:text5}),note=(id3,text5,how)=>({id:id3,level:"note",text:text5,cure:how}),fault=
(id3,text5,how)=>({id:id3,level:"fault",text:text5,cure:how}),fix=(text5,...lines)=>({text:text5,lines})}});import{parseArgs}from"node:util";function readArguments(args,valued){let known=[...valued.matchAll(/-(\w\S*)/g)].map(([,
name10=""])=>[name10,{type:"string",...name10.length===1&&{short:name10}}]),{tokens}=parseArgs({args,options:Object.fromEntries(
known),strict:!1,tokens:!0}),read2={words:[],options:new Map};for(let token of tokens){if(token.kind==="option-terminato\
r")break;token.kind==="option"?read2.options.set(token.rawName,token.value):read2.words.push(token.value)}return read2}var hasOneOf,
init_arguments=__esm({"../reporter/src/node/arguments.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
hasOneOf=({words,options},list2)=>list2.split(/\s+/).some(name10=>name10===words[0]||options.has(name10))}});function ownerOf(pid2){if(pid2>0)try{return process.kill(pid2,0),"user"}catch(error2){return error2.code==="EPERM"?"othe\
r":void 0}}var init_processes_signal=__esm({"../reporter/src/node/processes-signal.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});import{existsSync,readdirSync,readFileSync,readlinkSync}from"node:fs";function unlessGone(read2){try{return read2()}catch{
return}}function ttyPath(device){let major=device>>8&4095,minor=device&255|device>>12&1048320;if(major===PTS_MAJOR)return`\
/dev/pts/${minor}`;if(major===CONSOLE_MAJOR)return minor<FIRST_SERIAL_MINOR?`/dev/tty${minor}`:`/dev/ttyS${minor-FIRST_SERIAL_MINOR}`}
function statOf(pid2){let stat=readFileSync(`/proc/${pid2}/stat`,"utf8");return stat.slice(stat.lastIndexOf(")")+2).split(
" ")}function startTimes(pids){let times=new Map;for(let pid2 of pids){let fields=unlessGone(()=>statOf(pid2));fields&&fields[0]!==
"Z"&&times.set(pid2,`${fields[19]}`)}return times}async function inForeground(tty){let hasKeyboard=([,,group,,device,foreground])=>group===
foreground&&ttyPath(Number(device))===tty;return allPids().flatMap(pid2=>read(pid2,hasKeyboard)??[]).sort((a,b)=>a.pid-b.
pid)}function children(pid2){let tasks=`/proc/${pid2}/task`;return existsSync(`${tasks}/${pid2}/children`)?(unlessGone(()=>readdirSync(
tasks))??[]).flatMap(id3=>unlessGone(()=>readFileSync(`${tasks}/${id3}/children`,"utf8").match(/\d+/g))??[]).flatMap(child=>get(
Number(child))??[]):list().filter(({parent})=>parent===pid2)}function socketsOf(pid2){let rows=readFileSync(`/proc/${pid2}\
/net/tcp`,"utf8").split(`
`);return new Map(rows.map(row=>{let[,local,remote,state,,,,,,inode]=row.trim().split(/ +/);return[`socket:[${inode}]`,state===
TCP_LISTENING?local:`${local}->${remote}`]}))}function openFiles(pids){let tables=new Map;function filesOf(pid2){let folder=`\
/proc/${pid2}/fd`,links=readdirSync(folder).flatMap(fd2=>unlessGone(()=>readlinkSync(`${folder}/${fd2}`))??[]);if(!links.
some(link=>link.startsWith("socket:")))return links;let namespace=unlessGone(()=>readlinkSync(`/proc/${pid2}/ns/net`))??
`${pid2}`,sockets=tables.get(namespace)??socketsOf(pid2);return tables.set(namespace,sockets),links.map(link=>sockets.get(
link)??link)}return new Map(pids.map(pid2=>[pid2,unlessGone(()=>filesOf(pid2))??[]]))}function readCalls(pid2,except){let callsOf=task=>Number(
/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`,"utf8"))?.[1]),all2=callsOf(`/proc/${pid2}`);return except===void 0?all2:
readdirSync(`/proc/${pid2}/task`).map(id3=>`/proc/${pid2}/task/${id3}`).filter(task=>readFileSync(`${task}/comm`,"utf8").
startsWith(except)).reduce((rest,task)=>rest-callsOf(task),all2)}function space(){let boot=bootId()?.slice(0,8);return boot?
`${boot}-${unlessGone(()=>readlinkSync("/proc/self/ns/pid").replace(/\D/g,""))??""}`:"local"}var PTS_MAJOR,CONSOLE_MAJOR,
FIRST_SERIAL_MINOR,TCP_LISTENING,readList,readOwnBytes,read,get,allPids,list,env,bootId,procfs,init_processes_procfs=__esm(
{"../reporter/src/node/processes-procfs.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_processes_signal();
PTS_MAJOR=136,CONSOLE_MAJOR=4,FIRST_SERIAL_MINOR=64,TCP_LISTENING="0A";readList=(pid2,name10)=>readFileSync(`/proc/${pid2}\
/${name10}`,"utf8").match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g)??[],readOwnBytes=name10=>readFileSync(`/proc/self/${name10}`,"l\
atin1").split("\0").slice(0,-1).map(text5=>Buffer.from(text5,"latin1"));read=(pid2,isWanted=_fields=>!0)=>unlessGone(()=>{
let fields=statOf(pid2),[state,parent,group,session,device,foreground]=fields;if(state==="Z"||!isWanted(fields))return;let argv=readList(
pid2,"cmdline");return{pid:pid2,parent:Number(parent),tty:ttyPath(Number(device)),group:Number(group),foregroundGroup:Number(
foreground)>0?Number(foreground):void 0,isLeader:Number(session)===pid2,argv,command:argv.join(" "),started:`${fields[19]}`}}),
get=pid2=>read(pid2),allPids=()=>readdirSync("/proc").flatMap(name10=>/^\d+$/.test(name10)?Number(name10):[]),list=()=>allPids().
flatMap(pid2=>get(pid2)??[]);env=pid2=>unlessGone(()=>Object.fromEntries(readList(pid2,"environ").map(pair=>pair.split(/=(.*)/s)))),
bootId=()=>unlessGone(()=>readFileSync("/proc/sys/kernel/random/boot_id","utf8").trim());procfs={get,isAlive:pid2=>existsSync(
`/proc/${pid2}/cwd`),exists:pid2=>ownerOf(pid2)!==void 0,startTimes,list,children,inForeground,program:pid2=>existsSync(
`/proc/${pid2}/exe`)?`/proc/${pid2}/exe`:void 0,cwd:pid2=>unlessGone(()=>readlinkSync(`/proc/${pid2}/cwd`)),env,envs:pids=>new Map(
pids.map(pid2=>[pid2,env(pid2)]).filter(pair=>!!pair[1])),openFiles,descriptor:(pid2,fd2)=>unlessGone(()=>readlinkSync(`\
/proc/${pid2}/fd/${fd2}`)),readCalls:(pid2,except)=>unlessGone(()=>readCalls(pid2,except)),bootId,space,openFilesLimit:pid2=>unlessGone(
()=>/^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.exec(readFileSync(`/proc/${pid2}/limits`,"utf8"))?.groups),rawStrings:()=>unlessGone(
()=>({argv:readOwnBytes("cmdline"),env:readOwnBytes("environ")}))}}});var WRITE_RETRY_MS,CLOSE_TIMEOUT_MS,PROGRAM_TIMEOUT_MS,KEEP_ALIVE_MS,PACE_MS,OWN_BANNER_MS,LATE_BANNER_MS,REPEAT_MS,CLOCK_STEP_MS,
init_timing=__esm({"../reporter/src/timing.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();WRITE_RETRY_MS=
{first:2,longest:250},CLOSE_TIMEOUT_MS=1e3,PROGRAM_TIMEOUT_MS=2e3,KEEP_ALIVE_MS=1e4,PACE_MS=1e3,OWN_BANNER_MS=300,LATE_BANNER_MS=
5150,REPEAT_MS={running:9950,other:14950},CLOCK_STEP_MS=100}});import{execFile,spawnSync}from"node:child_process";import{statSync}from"node:fs";function isFile(path){try{return statSync(
path).isFile()}catch{return!1}}function split(command3){let words=command3.match(/\S+/g)??[],pathOf3=last2=>words.slice(
0,last2+1).join(" "),last=command3.startsWith("/")?words.slice(0,MAX_PATH_WORDS).findIndex((_,at)=>isFile(pathOf3(at))):
0;return last>0?[pathOf3(last),...words.slice(last+1)]:words}function envs(pids){if(pids.length===0)return new Map;let which=[
"-p",pids.join(",")],rows=run("ps",darwin?"-E":"e","-ww","-o","pid=","-o","args=",...which).matchAll(/^ *(\d+) +(.*)$/gm),
lines=new Map([...rows].map(([,pid2,line=""])=>[Number(pid2),line]));return new Map(parseRows(run("ps","-ww",...COLUMNS,
...which)).map(({pid:pid2,command:command3})=>{let pairs=(lines.get(pid2)??"").slice(command3.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);
return[pid2,Object.fromEntries([...pairs].map(([,name10,value])=>[name10,value]))]}))}var MAX_OUTPUT_BYTES,MAX_PATH_WORDS,
darwin,COLUMNS,ROW,optionsOfRun,run,nameOf,parseRows,get2,inForeground2,ps,init_processes_ps=__esm({"../reporter/src/nod\
e/processes-ps.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_timing();init_processes_procfs();init_processes_signal();
MAX_OUTPUT_BYTES=64*1024*1024,MAX_PATH_WORDS=8,darwin=process.platform==="darwin",COLUMNS=["pid","ppid","pgid","tpgid","\
stat","tty","lstart","args"].flatMap(name10=>["-o",`${name10}=`]),ROW=/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm,
optionsOfRun=()=>({env:{PATH:`/bin:/usr/bin:/usr/sbin:${process.env.PATH}`,LC_ALL:darwin?"en_US.UTF-8":"C.UTF-8"},encoding:"\
utf8",timeout:PROGRAM_TIMEOUT_MS,maxBuffer:MAX_OUTPUT_BYTES}),run=(program11,...args)=>spawnSync(program11,args,optionsOfRun()).
stdout??"",nameOf=(pid2,descriptor)=>/^n(.*)$/m.exec(run("lsof","-a","-p",`${pid2}`,"-d",`${descriptor}`,"-n","-P","-Fn"))?.[1];
parseRows=text5=>[...text5.matchAll(ROW)].flatMap(([,pid2,parent,group,foreground,state="",name10="",started="",args=""])=>{
if(state.startsWith("Z"))return[];let command3=args.replace(/^\(.*\)$/,""),tty=name10.startsWith("?")?void 0:`/dev/${name10}`;
return{pid:Number(pid2),parent:Number(parent),tty,group:Number(group),foregroundGroup:Number(foreground)>0?Number(foreground):
void 0,isLeader:state.includes("s"),argv:split(command3),command:command3,started}}),get2=pid2=>parseRows(run("ps","-ww",
...COLUMNS,"-p",`${pid2}`))[0],inForeground2=tty=>new Promise((resolve8,reject)=>{execFile("ps",["-ww",...COLUMNS,"-t",tty],
optionsOfRun(),(error2,stdout)=>{if(error2&&error2.code!==1)return reject(error2);let rows=parseRows(stdout).filter(({group,
foregroundGroup})=>group===foregroundGroup);resolve8(rows.sort((a,b)=>a.pid-b.pid))})});ps={get:get2,isAlive:pid2=>ownerOf(
pid2)==="user",exists:pid2=>ownerOf(pid2)!==void 0,startTimes(pids){if(pids.length===0)return new Map;let which=pids.length===
1?["-p",`${pids[0]}`]:["-A"],all2=[...run("env","TZ=UTC0","LC_ALL=C","ps","-o","pid=","-o","state=","-o","lstart=",...which).
matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)].map(([,pid2,started=""])=>[Number(pid2),started.replace(/ +/g," ")]);return new Map(
all2.filter(([pid2])=>pids.includes(pid2)))},list:()=>parseRows(run("ps","-A","-ww",...COLUMNS)),children:pid2=>ps.list().
filter(({parent})=>parent===pid2),inForeground:inForeground2,program:pid2=>nameOf(pid2,"txt"),cwd:pid2=>nameOf(pid2,"cwd"),
env:pid2=>envs([pid2]).get(pid2),envs,openFiles(pids){let sets=(pids.length>0?run("lsof","-b","-w","-n","-P","-Fn","-p",
pids.join(",")):"").split(/^p/m).slice(1);return new Map(sets.map(set=>[Number.parseInt(set,10),set.match(/(?<=^n).*/gm)??
[]]))},descriptor:nameOf,readCalls:()=>{},openFilesLimit:()=>{},rawStrings:()=>{},bootId:()=>{},space}}});var processes,isAlive,init_processes=__esm({"../reporter/src/node/processes.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_processes_procfs();init_processes_ps();processes=process.platform==="linux"&&!process.env.DIRIGO_TEST_PS?procfs:ps,
{isAlive}=processes}});import{closeSync,constants,openSync,writeSync}from"node:fs";import{setTimeout as sleep}from"node:timers/promises";import{
isatty}from"node:tty";function openTerminal(path,log){let fd2;try{fd2=openSync(path,constants.O_WRONLY|constants.O_NOCTTY|
constants.O_NONBLOCK)}catch(error2){log(`no terminal: ${error2}`);return}if(!isatty(fd2)){closeSync(fd2),log(`no termina\
l: ${path} is not one`);return}function offer(bytes){if(fd2===void 0)throw new Error("the terminal was closed before it \
read this");try{return bytes.subarray(writeSync(fd2,bytes))}catch(error2){if(error2.code==="EAGAIN")return bytes;throw error2}}
async function send2(sequences){let rest=offer(Buffer.from(sequences));for(let wait2=WRITE_RETRY_MS.first;rest.length>0;wait2=
Math.min(wait2*2,WRITE_RETRY_MS.longest))await sleep(wait2,void 0,{ref:!1}),rest=offer(rest);log(`write ${path} ${sequences}`)}
let last=Promise.resolve();return{write(sequences){let sent=last.then(()=>send2(sequences));return last=sent.catch(()=>{}),
sent},close(){fd2!==void 0&&closeSync(fd2),fd2=void 0}}}var init_terminal=__esm({"../reporter/src/node/terminal.ts"(){"u\
se strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_timing()}});var attachedTerminals,init_attached=__esm({"../reporter/src/node/attached.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_processes();init_terminal();attachedTerminals=log=>({variablesOf:processes.env,async write(tty,sequences){let terminal=openTerminal(
tty,log);await terminal?.write(sequences).finally(terminal.close)}})}});function logLine(now,who,text5){let plain2=text5.replace(new RegExp("\\p{Cc}","gu"),char=>`\\u${char.charCodeAt(0).toString(
16).padStart(4,"0")}`);return`${new Date(now).toISOString()} ${who} ${plain2}
`}var init_log_line=__esm({"../reporter/src/log-line.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});import{appendFileSync,constants as constants2}from"node:fs";function createLog(file,who){return text5=>{if(file)try{appendFileSync(
file,logLine(Date.now(),who,text5),{mode:384,flag})}catch{}}}var flag,init_log=__esm({"../reporter/src/node/log.ts"(){"u\
se strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_log_line();flag=constants2.O_WRONLY|constants2.O_APPEND|constants2.
O_CREAT|constants2.O_NONBLOCK}});function derive(facts){return facts.dialog?{state:"waiting",reason:facts.dialog}:facts.busy?{state:"running"}:facts.outcome}
function failureOfStatus(httpStatus){return httpStatus===401||httpStatus===403?"auth":httpStatus===429?"rate_limit":"err\
or"}var isOutcome,describe,init_activity=__esm({"../reporter/src/activity.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
isOutcome=activity=>activity!==void 0&&activity.state!=="running"&&activity.state!=="waiting";describe=activity=>activity?
[activity.state,activity.reason,activity.message].filter(Boolean).join(" "):"cleared"}});var util_exports={};__export(util_exports,{BIGINT_FORMAT_RANGES:()=>BIGINT_FORMAT_RANGES,CONSTANT_CATCH:()=>CONSTANT_CATCH,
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
uint8ArrayToBase64url:()=>uint8ArrayToBase64url,uint8ArrayToHex:()=>uint8ArrayToHex,unwrapMessage:()=>unwrapMessage});function assertEqual(val){
return val}function assertNotEqual(val){return val}function toZod(){return schema=>schema}function assertIs(_arg){}function assertNever(_x){
throw new Error("Unexpected value in exhaustive check")}function assert(_){}function getEnumValues(entries2){let numericValues=Object.
values(entries2).filter(v=>typeof v=="number");return Object.entries(entries2).filter(([k,_])=>numericValues.indexOf(+k)===
-1).map(([_,v])=>v)}function joinValues(array2,separator="|"){return array2.map(val=>stringifyPrimitive(val)).join(separator)}
function jsonStringifyReplacer(_,value){return typeof value=="bigint"?value.toString():value}function cached(getter){return new Cached(
getter)}function nullish(input){return input==null}function cleanRegex(source){let start2=source.startsWith("^")?1:0,end2=source.
endsWith("$")?source.length-1:source.length;return source.slice(start2,end2)}function floatSafeRemainder(val,step2){let ratio=val/
step2,roundedRatio=Math.round(ratio),tolerance=4*Number.EPSILON*Math.max(Math.abs(ratio),1);return Math.abs(ratio-roundedRatio)<
tolerance?0:ratio-roundedRatio}function defineLazy(object2,key,getter){let value;Object.defineProperty(object2,key,{get(){
if(value!==EVALUATING)return value===void 0&&(value=EVALUATING,value=getter()),value},set(v){Object.defineProperty(object2,
key,{value:v})},configurable:!0})}function objectClone(obj){return Object.create(Object.getPrototypeOf(obj),Object.getOwnPropertyDescriptors(
obj))}function assignProp(target,prop,value){Object.defineProperty(target,prop,{value,writable:!0,enumerable:!0,configurable:!0})}
function rawShape(def){let desc=Object.getOwnPropertyDescriptor(def,"shape");return desc?.get?desc.get.raw:desc?.value}function sourceShape(schema){
return rawShape(schema._zod.def)??schema._zod.def.shape}function deferProp(target,key,getter){Object.defineProperty(target,
key,{get(){let value=getter();return assignProp(this,key,value),value},enumerable:!0,configurable:!0})}function putProp(target,key,value){
key in target?assignProp(target,key,value):target[key]=value}function mirrorShape(target,source,keys,wrap){let raw=sourceShape(
source);for(let key of keys){let desc=Object.getOwnPropertyDescriptor(raw,key);desc.enumerable&&(desc.get?deferProp(target,
key,()=>{let value=source._zod.def.shape[key];return wrap?wrap(value,key):value}):putProp(target,key,wrap?wrap(desc.value,
key):desc.value))}}function mirrorProps(target,source){for(let key of Reflect.ownKeys(source)){let desc=Object.getOwnPropertyDescriptor(
source,key);desc.enumerable&&(desc.get?deferProp(target,key,()=>source[key]):putProp(target,key,desc.value))}}function mergeDefs(...defs){
let mergedDescriptors={};for(let def of defs){let descriptors=Object.getOwnPropertyDescriptors(def);Object.assign(mergedDescriptors,
descriptors)}return Object.defineProperties({},mergedDescriptors)}function cloneDef(schema){return mergeDefs(schema._zod.
def)}function getElementAtPath(obj,path){return path?path.reduce((acc,key)=>acc?.[key],obj):obj}function promiseAllObject(promisesObj){
let keys=Object.keys(promisesObj),promises=keys.map(key=>promisesObj[key]);return Promise.all(promises).then(results=>{let resolvedObj={};
for(let i2=0;i2<keys.length;i2++)resolvedObj[keys[i2]]=results[i2];return resolvedObj})}function randomString(length=10){
let chars="abcdefghijklmnopqrstuvwxyz",str="";for(let i2=0;i2<length;i2++)str+=chars[Math.floor(Math.random()*chars.length)];
return str}function esc(str){return JSON.stringify(str)}function slugify(input){return input.toLowerCase().trim().replace(
/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}function isObject(data){return typeof data=="object"&&data!==
null&&!Array.isArray(data)}function isPlainObject(o){if(isObject(o)===!1)return!1;let ctor=o.constructor;if(ctor===void 0||
typeof ctor!="function")return!0;let prot=ctor.prototype;return!(isObject(prot)===!1||Object.prototype.hasOwnProperty.call(
prot,"isPrototypeOf")===!1)}function shallowClone(o){return isPlainObject(o)?{...o}:Array.isArray(o)?[...o]:o instanceof
Map?new Map(o):o instanceof Set?new Set(o):o}function numKeys(data){let keyCount=0;for(let key in data)Object.prototype.
hasOwnProperty.call(data,key)&&keyCount++;return keyCount}function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl.
_zod.parent=inst),cl}function normalizeParams(_params){let params=_params;if(!params)return{};if(typeof params=="string")
return{error:()=>params};if(params?.message!==void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `me\
ssage` and `error` params");params.error=params.message}return delete params.message,typeof params.error=="string"?{...params,
error:()=>params.error}:params}function createTransparentProxy(getter){let target;return new Proxy({},{get(_,prop,receiver){
return target??(target=getter()),Reflect.get(target,prop,receiver)},set(_,prop,value,receiver){return target??(target=getter()),
Reflect.set(target,prop,value,receiver)},has(_,prop){return target??(target=getter()),Reflect.has(target,prop)},deleteProperty(_,prop){
return target??(target=getter()),Reflect.deleteProperty(target,prop)},ownKeys(_){return target??(target=getter()),Reflect.
ownKeys(target)},getOwnPropertyDescriptor(_,prop){return target??(target=getter()),Reflect.getOwnPropertyDescriptor(target,
prop)},defineProperty(_,prop,descriptor){return target??(target=getter()),Reflect.defineProperty(target,prop,descriptor)}})}
function stringifyPrimitive(value){return typeof value=="bigint"?value.toString()+"n":typeof value=="string"?`"${value}"`:
`${value}`}function optionalKeys(shape){return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.
optout==="optional")}function pick(schema,mask){let currDef=schema._zod.def,checks=currDef.checks;if(checks&&checks.length>
0)throw new Error(".pick() cannot be used on object schemas containing refinements");let newShape={};return mirrorShape(
newShape,schema,maskedKeys(schema,mask)),clone(schema,mergeDefs(currDef,{shape:newShape,checks:[]}))}function maskedKeys(schema,mask){
let raw=sourceShape(schema),keys=[];for(let key of Reflect.ownKeys(mask)){if(!Object.getOwnPropertyDescriptor(raw,key)?.
enumerable)throw new Error(`Unrecognized key: "${String(key)}"`);mask[key]&&keys.push(key)}return keys}function omit(schema,mask){
let currDef=schema._zod.def,checks=currDef.checks;if(checks&&checks.length>0)throw new Error(".omit() cannot be used on \
object schemas containing refinements");let omitted=new Set(maskedKeys(schema,mask)),newShape={};return mirrorShape(newShape,
schema,Reflect.ownKeys(sourceShape(schema)).filter(key=>!omitted.has(key))),clone(schema,mergeDefs(currDef,{shape:newShape,
checks:[]}))}function extend(schema,shape){if(!isPlainObject(shape))throw new Error("Invalid input to extend: expected a\
 plain object");let checks=schema._zod.def.checks;if(checks&&checks.length>0){let existingShape=sourceShape(schema);for(let key of Reflect.
ownKeys(shape))if(Object.getOwnPropertyDescriptor(existingShape,key)!==void 0)throw new Error("Cannot overwrite keys on \
object schemas containing refinements. Use `.safeExtend()` instead.")}return clone(schema,mergeDefs(schema._zod.def,{shape:extended(
schema,shape)}))}function extended(schema,shape){let newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(sourceShape(
schema))),mirrorProps(newShape,shape),newShape}function safeExtend(schema,shape){if(!isPlainObject(shape))throw new Error(
"Invalid input to safeExtend: expected a plain object");return clone(schema,mergeDefs(schema._zod.def,{shape:extended(schema,
shape)}))}function merge(a,b){if(!b?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To me\
rge a plain shape, use `.extend()`.");if(a._zod.def.checks?.length)throw new Error(".merge() cannot be used on object sc\
hemas containing refinements. Use .safeExtend() instead.");let newShape={};mirrorShape(newShape,a,Reflect.ownKeys(sourceShape(
a))),mirrorShape(newShape,b,Reflect.ownKeys(sourceShape(b)));let def=mergeDefs(a._zod.def,{shape:newShape,get catchall(){
return b._zod.def.catchall},checks:b._zod.def.checks??[]});return clone(a,def)}function partial(Class2,schema,mask,name10="\
partial"){let checks=schema._zod.def.checks;if(checks&&checks.length>0)throw new Error(`.${name10}() cannot be used on o\
bject schemas containing refinements`);let selected=mask?new Set(maskedKeys(schema,mask)):void 0,newShape={};return mirrorShape(
newShape,schema,Reflect.ownKeys(sourceShape(schema)),Class2&&((value,key)=>selected&&!selected.has(key)?value:new Class2(
{type:"optional",innerType:value}))),clone(schema,mergeDefs(schema._zod.def,{shape:newShape,checks:[]}))}function required(Class2,schema,mask){
let selected=mask?new Set(maskedKeys(schema,mask)):void 0,newShape={};return mirrorShape(newShape,schema,Reflect.ownKeys(
sourceShape(schema)),(value,key)=>selected&&!selected.has(key)?value:new Class2({type:"nonoptional",innerType:value})),clone(
schema,mergeDefs(schema._zod.def,{shape:newShape}))}function aborted(x2,startIndex=0){if(x2.aborted===!0)return!0;for(let i2=startIndex;i2<
x2.issues.length;i2++)if(x2.issues[i2]?.continue!==!0)return!0;return!1}function explicitlyAborted(x2,startIndex=0){if(x2.
aborted===!0)return!0;for(let i2=startIndex;i2<x2.issues.length;i2++)if(x2.issues[i2]?.continue===!1)return!0;return!1}function prefixIssues(path,issues){
return issues.map(iss=>{var _a4;return(_a4=iss).path??(_a4.path=[]),iss.path.unshift(path),iss})}function unwrapMessage(message){
return typeof message=="string"?message:message?.message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??
[]){let d=ch._zod.def;if(!/_(length|size)$|_equals$/.test(d.check))break;let max=d.maximum??d.length??d.size;max>=0&&caps.
push([max,ch])}return caps}function attachSchema(issues,start2,inst){var _a4;for(let i2=start2;i2<issues.length;i2++)(_a4=
issues[i2]).schema??(_a4.schema=inst)}function finalizeIssue(iss,ctx,config2){var _a4;let traits=iss.inst?._zod?.traits;
traits?.has("$ZodType")&&(traits.has("$ZodCheck")?(_a4=iss).schema??(_a4.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.
schema!==iss.inst?iss.schema?._zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(
iss))??unwrapMessage(schemaError?.(iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(
config2.localeError?.(iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="contin\
ue"||k==="input"||k==="__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&
(full.input=iss.input),full}function getSizableOrigin(input){return input instanceof Set?"set":input instanceof Map?"map":
input instanceof File?"file":"unknown"}function codePointLength(str){let units=str.length;if(!highSurrogate.test(str))return units;
let count=units;for(let i2=0;i2<units-1;i2++)(str.charCodeAt(i2)&64512)===55296&&(str.charCodeAt(i2+1)&64512)===56320&&(count--,
i2++);return count}function getLengthableOrigin(input){return Array.isArray(input)?"array":typeof input=="string"?"strin\
g":"unknown"}function parsedType(data){let t=typeof data;switch(t){case"number":return Number.isNaN(data)?"nan":"number";case"\
object":{if(data===null)return"null";if(Array.isArray(data))return"array";let obj=data;if(obj&&Object.getPrototypeOf(obj)!==
Object.prototype&&"constructor"in obj&&obj.constructor)return obj.constructor.name}}return t}function issue(...args){let[
iss,input,inst]=args;return typeof iss=="string"?{message:iss,code:"custom",input,inst}:{...iss}}function cleanEnum(obj){
return Object.entries(obj).filter(([k,_])=>Number.isNaN(Number.parseInt(k,10))).map(el=>el[1])}function base64ToUint8Array(base64){
let binaryString=atob(base64),bytes=new Uint8Array(binaryString.length);for(let i2=0;i2<binaryString.length;i2++)bytes[i2]=
binaryString.charCodeAt(i2);return bytes}function uint8ArrayToBase64(bytes){let binaryString="";for(let i2=0;i2<bytes.length;i2++)
binaryString+=String.fromCharCode(bytes[i2]);return btoa(binaryString)}function base64urlToUint8Array(base64url){let base64=base64url.
replace(/-/g,"+").replace(/_/g,"/"),padding="=".repeat((4-base64.length%4)%4);return base64ToUint8Array(base64+padding)}
function uint8ArrayToBase64url(bytes){return uint8ArrayToBase64(bytes).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,
"")}function hexToUint8Array(hex){let cleanHex=hex.replace(/^0x/,"");if(cleanHex.length%2!==0)throw new Error("Invalid h\
ex string length");let bytes=new Uint8Array(cleanHex.length/2);for(let i2=0;i2<cleanHex.length;i2+=2)bytes[i2/2]=Number.
parseInt(cleanHex.slice(i2,i2+2),16);return bytes}function uint8ArrayToHex(bytes){return Array.from(bytes).map(b=>b.toString(
16).padStart(2,"0")).join("")}function members(proto,table2){for(let key in table2){let desc=Object.getOwnPropertyDescriptor(
table2,key);desc.get?Object.defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){
return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function derived(computes,table2){for(let key in computes){let compute=computes[key];Object.
defineProperty(table2,key,{configurable:!0,enumerable:!0,get(){return own(this,key,compute(this))},set(value){own(this,key,
value)}})}return table2}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){return this==
null?fn:own(this,key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.getPrototypeOf(
inst);return sentinel in proto?void 0:proto}function defineLazyInternal(inst,key,compute){let proto=Object.getPrototypeOf(
inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=inst._zod,Object.defineProperty(
proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(
this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,
value}catch(err2){throw delete this[key],broke=broke||outer,err2}},set(value){Object.defineProperty(this,key,{configurable:!0,
writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,key);proto&&Object.defineProperty(
proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(
this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,
key,{configurable:!0,writable:!0,enumerable,value})}})}function constantCatch(value){let fn=()=>value;return fn[CONSTANT_CATCH]=
!0,fn}var Cached,EVALUATING,captureStackTrace,allowsEval,getParsedType,propertyKeyTypes,primitiveTypes,NUMBER_FORMAT_RANGES,
BIGINT_FORMAT_RANGES,highSurrogate,Class,installing,broke,breaker,CONSTANT_CATCH,init_util=__esm({"../../node_modules/.p\
npm/zod@4.6.7/node_modules/zod/v4/core/util.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_core();Cached=class{constructor(getter){
this._getter=getter,this._value=void 0}get value(){let getter=this._getter;return getter!==void 0&&(this._value=getter(),
this._getter=void 0),this._value}};EVALUATING=Symbol("evaluating");captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:
(..._args)=>{};allowsEval=cached(()=>{if(globalConfig.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Clo\
udflare"))return!1;try{let F=Function;return new F(""),!0}catch{return!1}});getParsedType=data=>{let t=typeof data;switch(t){case"\
undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(data)?"nan":"number";case"bool\
ean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":
return Array.isArray(data)?"array":data===null?"null":data.then&&typeof data.then=="function"&&data.catch&&typeof data.catch==
"function"?"promise":typeof Map<"u"&&data instanceof Map?"map":typeof Set<"u"&&data instanceof Set?"set":typeof Date<"u"&&
data instanceof Date?"date":typeof File<"u"&&data instanceof File?"file":"object";default:throw new Error(`Unknown data \
type: ${t}`)}},propertyKeyTypes=new Set(["string","number","symbol"]),primitiveTypes=new Set(["string","number","bigint",
"boolean","symbol","undefined"]);NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[
-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,
Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(
0),BigInt("18446744073709551615")]};highSurrogate=/[\uD800-\uDBFF]/;Class=class{constructor(..._args){}};broke=!1,breaker=
{configurable:!0,get(){broke=!0}};CONSTANT_CATCH="~constantCatch"}});function newError(Definition){let E=_E;if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=
0}catch{return _E=null,new Definition}try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}
function $constructor(name10,initializer2,proto,params){let zodProto={};function Internals(def){this.def=def,this.constr=
_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,initialized=protoMembers&&new WeakSet;function init2(inst,def){
if(inst._zod){if(inst._zod.traits.has(name10))return}else{_zodDesc.value=new Internals(def);try{Object.defineProperty(inst,
"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.add(name10),initializer2(inst,def),initialized){let own3=Object.
getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,up=own3;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);
let target=up??own3;initialized.has(target)||(initialized.add(target),members(target,protoMembers))}let proto2=_.prototype;
for(let k in proto2)Object.prototype.hasOwnProperty.call(proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Parent=params?.
Parent??Object;class Definition extends Parent{}Object.defineProperty(Definition,"name",{value:name10});function _(def){
let inst=params?.Parent?newError(Definition):this;init2(inst,def);let deferred=inst._zod.deferred;if(deferred){for(let fn of deferred)
fn();inst._zod.deferred=void 0}let pp=globalThis.__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.
defineProperty(_,"init",{value:init2}),Object.defineProperty(_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof
params.Parent?!0:inst?._zod?.traits?.has(name10)}),Object.defineProperty(_,"name",{value:name10}),_}function config(newConfig){
return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}var _a,_zodDesc,_E,$ZodAsyncError,$ZodEncodeError,globalConfig,
init_core=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/core.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_util();_zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;$ZodAsyncError=class extends Error{constructor(){
super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},$ZodEncodeError=class extends Error{constructor(name10){
super(`Encountered unidirectional transform during encode: ${name10}`),this.name="ZodEncodeError"}};(_a=globalThis).__zod_globalConfig??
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
$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error})}});function failure(Err,issues,ctx){let error2;return{success:!1,get error(){return error2||(error2=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error2},set error(e){error2=e,issues=void 0,ctx=void 0}}}var _parse,parse,
_parseAsync,parseAsync,_safeParse,safeParse,_safeParseAsync,safeParseAsync,init_parse=__esm({"../../node_modules/.pnpm/z\
od@4.6.7/node_modules/zod/v4/core/parse.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_core();init_errors();init_util();
_parse=_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,
issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError;if(result.issues.length){let e=new(_params?.Err??_Err)(
result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,_params?.callee??fn),e}return result.
value};return fn},parse=_parse($ZodRealError),_parseAsync=_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{
..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise&&(result=await result),
result.issues.length){let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(
e,params?.callee??fn),e}return result.value};return fn},parseAsync=_parseAsync($ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError;
return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse($ZodRealError);
_safeParseAsync=_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,
issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,
ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync($ZodRealError)}});var anyString,number,boolean,_null,init_regexes=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/rege\
xes.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();anyString=/^[\s\S]{0,}$/,number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i,
_null=/^null$/i}});var $ZodCheck,_whenHasLength,numericOriginMap,$ZodCheckLessThan,$ZodCheckGreaterThan,$ZodCheckNumberFormat,$ZodCheckMaxLength,
$ZodCheckMinLength,$ZodCheckStringFormat,$ZodCheckRegex,init_checks=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modu\
les/zod/v4/core/checks.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_core();init_util();$ZodCheck=$constructor(
"$ZodCheck",(inst,def)=>{var _a4;inst._zod??(inst._zod={}),inst._zod.def=def,(_a4=inst._zod).onattach??(_a4.onattach=[])}),
_whenHasLength=payload=>{let val=payload.value;return!nullish(val)&&val.length!==void 0},numericOriginMap={number:"numbe\
r",bigint:"bigint",object:"date"},$ZodCheckLessThan=$constructor("$ZodCheckLessThan",(inst,def)=>{$ZodCheck.init(inst,def);
let origin2=numericOriginMap[typeof def.value];inst._zod.check=payload=>{(def.inclusive?payload.value<=def.value:payload.
value<def.value)||payload.issues.push({origin:numericOriginMap[typeof payload.value]??origin2,code:"too_big",maximum:typeof def.
value=="object"?def.value.getTime():def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),
$ZodCheckGreaterThan=$constructor("$ZodCheckGreaterThan",(inst,def)=>{$ZodCheck.init(inst,def);let origin2=numericOriginMap[typeof def.
value];inst._zod.check=payload=>{(def.inclusive?payload.value>=def.value:payload.value>def.value)||payload.issues.push({
origin:numericOriginMap[typeof payload.value]??origin2,code:"too_small",minimum:typeof def.value=="object"?def.value.getTime():
def.value,input:payload.value,inclusive:def.inclusive,inst,continue:!def.abort})}}),$ZodCheckNumberFormat=$constructor("\
$ZodCheckNumberFormat",(inst,def)=>{$ZodCheck.init(inst,def),def.format=def.format||"float64";let isInt=def.format?.includes(
"int"),origin2=isInt?"int":"number",[minimum,maximum]=NUMBER_FORMAT_RANGES[def.format];inst._zod.check=payload=>{let input=payload.
value;if(isInt){if(!Number.isInteger(input)){payload.issues.push({expected:origin2,format:def.format,code:"invalid_type",
continue:!1,input,inst});return}if(!Number.isSafeInteger(input)){input>0?payload.issues.push({input,code:"too_big",maximum:Number.
MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst,origin:origin2,inclusive:!0,continue:!def.abort}):
payload.issues.push({input,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integ\
er range.",inst,origin:origin2,inclusive:!0,continue:!def.abort});return}}input<minimum&&payload.issues.push({origin:"nu\
mber",input,code:"too_small",minimum,inclusive:!0,inst,continue:!def.abort}),input>maximum&&payload.issues.push({origin:"\
number",input,code:"too_big",maximum,inclusive:!0,inst,continue:!def.abort})}}),$ZodCheckMaxLength=$constructor("$ZodChe\
ckMaxLength",(inst,def)=>{var _a4;$ZodCheck.init(inst,def),(_a4=inst._zod.def).when??(_a4.when=_whenHasLength),inst._zod.
check=payload=>{let input=payload.value,units=input.length;if((typeof input=="string"&&units>def.maximum?codePointLength(
input):units)<=def.maximum)return;let origin2=getLengthableOrigin(input);payload.issues.push({origin:origin2,code:"too_b\
ig",maximum:def.maximum,inclusive:!0,input,inst,continue:!def.abort})}}),$ZodCheckMinLength=$constructor("$ZodCheckMinLe\
ngth",(inst,def)=>{var _a4;$ZodCheck.init(inst,def),(_a4=inst._zod.def).when??(_a4.when=_whenHasLength),inst._zod.check=
payload=>{let input=payload.value,units=input.length;if((typeof input=="string"&&units>=def.minimum&&units<def.minimum*2?
codePointLength(input):units)>=def.minimum)return;let origin2=getLengthableOrigin(input);payload.issues.push({origin:origin2,
code:"too_small",minimum:def.minimum,inclusive:!0,input,inst,continue:!def.abort})}}),$ZodCheckStringFormat=$constructor(
"$ZodCheckStringFormat",(inst,def)=>{var _a4,_b2;$ZodCheck.init(inst,def),def.pattern?(_a4=inst._zod).check??(_a4.check=
payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push({origin:"string",code:"invalid_f\
ormat",format:def.format,input:payload.value,...def.pattern?{pattern:def.pattern.toString()}:{},inst,continue:!def.abort})}):
(_b2=inst._zod).check??(_b2.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(inst,def)=>{$ZodCheckStringFormat.
init(inst,def),inst._zod.check=payload=>{def.pattern.lastIndex=0,!def.pattern.test(payload.value)&&payload.issues.push({
origin:"string",code:"invalid_format",format:"regex",input:payload.value,pattern:def.pattern.toString(),inst,continue:!def.
abort})}})}});var init_doc=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/doc.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var version,init_versions=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/versions.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
version={major:4,minor:6,patch:7}}});async function validateAsync(inst,value){let ctx={async:!0};return toStandardResult(await inst._zod.run({value,issues:[]},
ctx),ctx)}function standardProps(inst){return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},
ctx);if(!(r instanceof Promise))return toStandardResult(r,ctx)}catch{}return validateAsync(inst,value)},vendor:"zod",version:1}}
function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.min(...caps.map(
c=>c[0])),parse4=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&!ctx?.skipChecks&&ctx?.
direction!=="backward"){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){let start2=payload.
issues.length;return ch._zod.check(payload),payload.issues[start2].continue=!1,attachSchema(payload.issues,start2,inst),
payload}}return parse4(payload,ctx)}}function handleArrayResult(result,final,index){result.issues.length&&final.issues.push(
...prefixIssues(index,result.issues)),final.value[index]=result.value}function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent=key in input,isOptionalOut=optout==="optional";if(!(!isPresent&&isOptionalOut&&optin==="optional")){if(result.
issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent)return;final.issues.push(...prefixIssues(key,result.issues))}
if(!isPresent&&optin===void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,
path:[key]});return}result.value===void 0?(isPresent||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.
value[key]=result.value}}function normalizeDef(def){let keys=Object.keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(
def.shape),symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;
for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(
k)}": expected a Zod schema`);let okeys=optionalKeys(def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.
length,optionalKeys:new Set(okeys)}}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){let unrecognized=[],
keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.optout,seen2=0;
for(let key in input){if(abortEarly&&payload.issues.length!==seen2){if(aborted(payload,seen2))break;seen2=payload.issues.
length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);continue}if(t==="never"){unrecognized.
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
option)}return map}function getTupleOptStart(items,key){for(let i2=items.length-1;i2>=0;i2--)if(!(key==="optin"?items[i2].
_zod.optin!==void 0:items[i2]._zod.optout==="optional"))return i2+1;return 0}function handleTupleResult(result,final,index){
result.issues.length&&final.issues.push(...prefixIssues(index,result.issues)),final.value[index]=result.value}function handleTupleResults(itemResults,final,items,input,optoutStart){
for(let i2=0;i2<items.length;i2++){let r=itemResults[i2],isPresent=i2<input.length;if(!isPresent&&i2>=optoutStart&&items[i2].
_zod.optin==="optional"){final.value.length=i2;break}if(r.issues.length){if(!isPresent&&i2>=optoutStart){final.value.length=
i2;break}final.issues.push(...prefixIssues(i2,r.issues))}final.value[i2]=r.value}for(let i2=final.value.length-1;i2>=input.
length&&(items[i2]._zod.optout==="optional"&&final.value[i2]===void 0);i2--)final.value.length=i2;return final}function handleOptionalResult(payload,result){
return payload.value=result.issues.length?void 0:result.value,payload}function handleCatchResult(payload,result,def,ctx){
return result.issues.length?(payload.value=def.catchValue({...result,value:payload.value,error:{issues:result.issues.map(
iss=>finalizeIssue(iss,ctx,config()))},input:payload.value}),payload):(payload.value=result.value,result.memo&&(payload.
memo=!0),payload)}function handlePipeResult(left,next,ctx){return left.issues.some(iss=>iss.code!=="unrecognized_keys")?
(left.aborted=!0,left):next._zod.run({value:left.value,issues:left.issues},ctx)}function handleRefineResult(result,payload,input,inst){
if(!result){let _iss={code:"custom",input,inst,path:[...inst._zod.def.path??[]],continue:!inst._zod.def.abort};inst._zod.
def.params&&(_iss.params=inst._zod.def.params),payload.issues.push(issue(_iss))}}var $ZodType,toStandardResult,$ZodString,
$ZodNumber,$ZodNumberFormat,$ZodBoolean,$ZodNull,$ZodUnknown,arraySize,$ZodArray,NO_SYMBOL_KEYS,$ZodObject,$ZodUnion,$ZodDiscriminatedUnion,
$ZodTuple,$ZodRecord,$ZodEnum,$ZodLiteral,$ZodTransform,$ZodOptional,$ZodNullable,$ZodCatch,$ZodPipe,$ZodCustom,init_schemas=__esm(
{"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/schemas.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_checks();init_core();init_regexes();init_util();init_versions();init_util();$ZodType=$constructor("$ZodType",(inst,def)=>{
var _a4;inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||{},inst._zod.version=version;let defChecks=inst._zod.
def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)
for(let fn of ch._zod.onattach)fn(inst);if(checks.length===0)(_a4=inst._zod).deferred??(_a4.deferred=[]),inst._zod.deferred?.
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
ean",code:"invalid_type",input,inst}),payload}}),$ZodNull=$constructor("$ZodNull",(inst,def)=>{$ZodType.init(inst,def),inst.
_zod.pattern=_null,inst._zod.values=new Set([null]),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return input===
null||payload.issues.push({expected:"null",code:"invalid_type",input,inst}),payload}}),$ZodUnknown=$constructor("$ZodUnk\
nown",(inst,def)=>{$ZodType.init(inst,def),inst._zod.parse=payload=>payload});arraySize=input=>Array.isArray(input)?input.
length:-1;$ZodArray=$constructor("$ZodArray",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(
inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!Array.isArray(input))return payload.issues.push({expected:"\
array",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(inst,payload,Array(input.length),ctx):Array(
input.length);let proms=[],abortEarly=ctx?.abortEarly;for(let i2=0;i2<input.length;i2++){let item=input[i2],result=def.element.
_zod.run({value:item,issues:[]},ctx);if(result instanceof Promise)proms.push(result.then(result2=>handleArrayResult(result2,
payload,i2)));else if(handleArrayResult(result,payload,i2),abortEarly&&result.issues.length!==0&&aborted(result))break}return proms.
length?Promise.all(proms).then(()=>payload):payload},capSize(inst,arraySize)});NO_SYMBOL_KEYS=[];$ZodObject=$constructor(
"$ZodObject",(inst,def)=>{$ZodType.init(inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.
get.raw:def.shape??{};if(sh){let get3=()=>{let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get3.
raw=newSh,newSh};get3.raw=sh,Object.defineProperty(def,"shape",{get:get3})}let _normalized=cached(()=>normalizeDef(def));
defineLazyInternal(inst,"propValues",zod=>{let shape=zod.def.shape,propValues={};for(let key in shape){let field=shape[key].
_zod;if(field.values){Object.prototype.hasOwnProperty.call(propValues,key)||assignProp(propValues,key,new Set);for(let v of field.
values)propValues[key].add(v);field.optin!==void 0&&propValues[key].add(void 0)}}return propValues});let isObject2=isObject,
catchall=def.catchall,value,memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=
_normalized.value);let input=payload.value;if(!isObject2(input))return payload.issues.push({expected:"object",code:"inva\
lid_type",input,inst}),payload;payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let proms=[],shape=value.shape,abortEarly=ctx?.
abortEarly,seen2=payload.issues.length;for(let key of value.allKeys){if(abortEarly&&payload.issues.length!==seen2){if(aborted(
payload,seen2))break;seen2=payload.issues.length}if(key==="__proto__")continue;let el=shape[key],optin=el._zod.optin,optout=el.
_zod.optout,r=el._zod.run({value:input[key],issues:[]},ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(
r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,key,input,optin,optout)}return catchall?handleCatchall(
proms,input,payload,ctx,_normalized.value,inst,abortEarly===!0):proms.length?Promise.all(proms).then(()=>payload):payload}});
$ZodUnion=$constructor("$ZodUnion",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.options.
some(o=>o._zod.optin==="defaulted")?"defaulted":zod.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(
inst,"optout",zod=>zod.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),defineLazyInternal(inst,"value\
s",zod=>{if(zod.def.options.every(o=>o._zod.values))return new Set(zod.def.options.flatMap(option=>Array.from(option._zod.
values)))}),defineLazyInternal(inst,"pattern",zod=>{if(zod.def.options.every(o=>o._zod.pattern)){let patterns=zod.def.options.
map(o=>o._zod.pattern);return new RegExp(`^(${patterns.map(p=>cleanRegex(p.source)).join("|")})$`)}});let first=def.options.
length===1?def.options[0]._zod.run:null;inst._zod.parse=(payload,ctx)=>{if(first)return first(payload,ctx);let async=!1,
results=[];for(let option of def.options){let result=option._zod.run({value:payload.value,issues:[]},ctx);if(result instanceof
Promise)results.push(result),async=!0;else{if(result.issues.length===0)return result;results.push(result)}}return async?
Promise.all(results).then(results2=>handleUnionResults(results2,payload,inst,ctx)):handleUnionResults(results,payload,inst,
ctx)}});$ZodDiscriminatedUnion=$constructor("$ZodDiscriminatedUnion",(inst,def)=>{def.inclusive=!1,$ZodUnion.init(inst,def);
let _super=inst._zod.parse;defineLazyInternal(inst,"propValues",zod=>{let propValues={},undefinedCount=0;for(let option of zod.
def.options){let pv=option._zod.propValues;if(!pv||Object.keys(pv).length===0)throw new Error(`Invalid discriminated uni\
on option at index "${zod.def.options.indexOf(option)}"`);pv[zod.def.discriminator]?.has(void 0)&&undefinedCount++;for(let[
k,v]of Object.entries(pv)){Object.prototype.hasOwnProperty.call(propValues,k)||assignProp(propValues,k,new Set);for(let val of v)
propValues[k].add(val)}}return!zod.def.unionFallback&&undefinedCount>1&&propValues[zod.def.discriminator]?.delete(void 0),
propValues}),def.options.forEach((option,i2)=>{let propShape=rawShape(option._zod.def);if(propShape&&!Object.prototype.hasOwnProperty.
call(propShape,def.discriminator))throw new Error(`Invalid discriminated union option at index "${i2}"`)});let disc=cached(
()=>discriminatorMap(def));inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!isObject(input))return payload.issues.
push({code:"invalid_type",expected:"object",input,inst}),payload;let value=input?.[def.discriminator],opt=disc.value.get(
value);return opt&&(value!==void 0||ctx.direction!=="backward")?opt._zod.run(payload,ctx):def.unionFallback||ctx.direction===
"backward"?_super(payload,ctx):(payload.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:def.
discriminator,options:Array.from(disc.value.keys()).filter(value2=>disc.value.get(value2)!==null),input,path:[def.discriminator],
inst}),payload)}}),$ZodTuple=$constructor("$ZodTuple",(inst,def)=>{$ZodType.init(inst,def);let items=def.items,memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!Array.isArray(input))return payload.
issues.push({input,inst,expected:"tuple",code:"invalid_type"}),payload;payload.value=memo?memo.alloc(inst,payload,[],ctx):
[];let proms=[],optinStart=getTupleOptStart(items,"optin"),optoutStart=getTupleOptStart(items,"optout");if(!def.rest){if(input.
length<optinStart)return payload.issues.push({code:"too_small",minimum:optinStart,inclusive:!0,input,inst,origin:"array"}),
payload;input.length>items.length&&payload.issues.push({code:"too_big",maximum:items.length,inclusive:!0,input,inst,origin:"\
array"})}let itemResults=new Array(items.length),abortEarly=def.rest?ctx?.abortEarly:void 0,itemAborted=!1;for(let i2=0;i2<
items.length;i2++){let r=items[i2]._zod.run({value:input[i2],issues:[]},ctx);r instanceof Promise?proms.push(r.then(rr=>{
itemResults[i2]=rr})):(itemResults[i2]=r,abortEarly&&!itemAborted&&r.issues.length&&(itemAborted=aborted(r)))}if(def.rest&&
!itemAborted){let i2=items.length-1,rest=input.slice(items.length),seen2=payload.issues.length;for(let el of rest){if(abortEarly&&
payload.issues.length!==seen2){if(aborted(payload,seen2))break;seen2=payload.issues.length}i2++;let result=def.rest._zod.
run({value:el,issues:[]},ctx);result instanceof Promise?proms.push(result.then(r=>handleTupleResult(r,payload,i2))):handleTupleResult(
result,payload,i2)}}return proms.length?Promise.all(proms).then(()=>handleTupleResults(itemResults,payload,items,input,optoutStart)):
handleTupleResults(itemResults,payload,items,input,optoutStart)}});$ZodRecord=$constructor("$ZodRecord",(inst,def)=>{$ZodType.
init(inst,def);let memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;
if(!isPlainObject(input))return payload.issues.push({expected:"record",code:"invalid_type",input,inst}),payload;let proms=[],
values=def.keyType._zod.values;if(values&&!def.partial){payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let recordKeys=new Set;
for(let key of values)if(typeof key=="string"||typeof key=="number"||typeof key=="symbol"){if(recordKeys.add(typeof key==
"number"?key.toString():key),key==="__proto__")continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(keyResult.issues.length){payload.issues.
push({code:"invalid_key",origin:"record",issues:keyResult.issues.map(iss=>finalizeIssue(iss,ctx,config())),input:key,path:[
key],inst});continue}let outKey=keyResult.value;if(outKey==="__proto__")continue;let result=def.valueType._zod.run({value:input[key],
issues:[]},ctx);result instanceof Promise?proms.push(result.then(result2=>{result2.issues.length&&payload.issues.push(...prefixIssues(
key,result2.issues)),payload.value[outKey]=result2.value})):(result.issues.length&&payload.issues.push(...prefixIssues(key,
result.issues)),payload.value[outKey]=result.value)}let unrecognized;for(let key in input)if(!recordKeys.has(key))if(def.
mode==="loose"){if(key==="__proto__")continue;payload.value[key]=input[key]}else unrecognized=unrecognized??[],unrecognized.
push(key);unrecognized&&unrecognized.length>0&&payload.issues.push({code:"unrecognized_keys",input,inst,keys:unrecognized,
continue:!0})}else{payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let unrecognized;for(let key of Reflect.ownKeys(
input)){if(key==="__proto__"||!Object.prototype.propertyIsEnumerable.call(input,key))continue;let keyResult=def.keyType.
_zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error("Async schemas not supported in obje\
ct keys currently");if(typeof key=="string"&&number.test(key)&&keyResult.issues.length){let retryResult=def.keyType._zod.
run({value:Number(key),issues:[]},ctx);if(retryResult instanceof Promise)throw new Error("Async schemas not supported in\
 object keys currently");retryResult.issues.length===0&&(keyResult=retryResult)}if(keyResult.issues.length){def.mode==="\
loose"?payload.value[key]=input[key]:values?(unrecognized=unrecognized??[],unrecognized.push(key)):payload.issues.push({
code:"invalid_key",origin:"record",issues:keyResult.issues.map(iss=>finalizeIssue(iss,ctx,config())),input:key,path:[key],
inst});continue}let outKey=keyResult.value;if(outKey==="__proto__")continue;let result=def.valueType._zod.run({value:input[key],
issues:[]},ctx);result instanceof Promise?proms.push(result.then(result2=>{result2.issues.length&&payload.issues.push(...prefixIssues(
key,result2.issues)),payload.value[outKey]=result2.value})):(result.issues.length&&payload.issues.push(...prefixIssues(key,
result.issues)),payload.value[outKey]=result.value)}unrecognized&&unrecognized.length>0&&payload.issues.push({code:"unre\
cognized_keys",input,inst,keys:unrecognized,continue:!0})}return proms.length?Promise.all(proms).then(()=>payload):payload}}),
$ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.entries),valuesSet=new Set(
values);inst._zod.values=valuesSet,defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(zod.def.entries).
filter(k=>propertyKeyTypes.has(typeof k));return new RegExp(patternValues.length?`^(${patternValues.map(o=>escapeRegex(o.
toString())).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.has(
input)||payload.issues.push({code:"invalid_value",values,input,inst}),payload}}),$ZodLiteral=$constructor("$ZodLiteral",
(inst,def)=>{$ZodType.init(inst,def);let values=new Set(def.values);inst._zod.values=values,defineLazyInternal(inst,"pat\
tern",zod=>{let vals=zod.def.values;return new RegExp(vals.length?`^(${vals.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(
o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return values.
has(input)||payload.issues.push({code:"invalid_value",values:def.values,input,inst}),payload}}),$ZodTransform=$constructor(
"$ZodTransform",(inst,def)=>{$ZodType.init(inst,def),inst._zod.optin="optional",globalConfig.memoizer?.guard(inst),inst.
_zod.parse=(payload,ctx)=>{if(ctx.direction==="backward")throw new $ZodEncodeError(inst.constructor.name);let _out=def.transform(
payload.value,payload);if(ctx.async)return(_out instanceof Promise?_out:Promise.resolve(_out)).then(output2=>(payload.value=
output2,payload));if(_out instanceof Promise)throw new $ZodAsyncError;return payload.value=_out,payload}});$ZodOptional=
$constructor("$ZodOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType.
_zod.optin==="defaulted"?"defaulted":"optional"),inst._zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.
def.innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(inst,"pattern",zod=>{let pattern2=zod.
def.innerType._zod.pattern;return pattern2?new RegExp(`^(${cleanRegex(pattern2.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.
value,issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(
payload,result)}return def.innerType._zod.run(payload,ctx)}}),$ZodNullable=$constructor("$ZodNullable",(inst,def)=>{$ZodType.
init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.
def.innerType._zod.optout),defineLazyInternal(inst,"pattern",zod=>{let pattern2=zod.def.innerType._zod.pattern;return pattern2?
new RegExp(`^(${cleanRegex(pattern2.source)}|null)$`):void 0}),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.
values?new Set([...zod.def.innerType._zod.values,null]):void 0),inst._zod.parse=(payload,ctx)=>payload.value===null?payload:
def.innerType._zod.run(payload,ctx)});$ZodCatch=$constructor("$ZodCatch",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(
inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),defineLazyInternal(inst,"optout",zod=>zod.
def.innerType._zod.optout),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.values),inst._zod.parse=(payload,ctx)=>{
if(ctx.direction==="backward")return def.innerType._zod.run(payload,ctx);let result=def.innerType._zod.run({value:payload.
value,issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleCatchResult(payload,result2,def,ctx)):
handleCatchResult(payload,result,def,ctx)}}),$ZodPipe=$constructor("$ZodPipe",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(
inst,"values",zod=>zod.def.in._zod.values),defineLazyInternal(inst,"optin",zod=>zod.def.in._zod.optin),defineLazyInternal(
inst,"optout",zod=>zod.def.out._zod.optout),defineLazyInternal(inst,"propValues",zod=>zod.def.in._zod.propValues),inst._zod.
parse=(payload,ctx)=>{if(ctx.direction==="backward"){let right=def.out._zod.run(payload,ctx);return right instanceof Promise?
right.then(right2=>handlePipeResult(right2,def.in,ctx)):handlePipeResult(right,def.in,ctx)}let left=def.in._zod.run(payload,
ctx);return left instanceof Promise?left.then(left2=>handlePipeResult(left2,def.out,ctx)):handlePipeResult(left,def.out,
ctx)}});$ZodCustom=$constructor("$ZodCustom",(inst,def)=>{$ZodCheck.init(inst,def),$ZodType.init(inst,def),inst._zod.parse=
(payload,_)=>payload,inst._zod.check=payload=>{let input=payload.value,r=def.fn(input);if(r instanceof Promise)return r.
then(r2=>handleRefineResult(r2,payload,input,inst));handleRefineResult(r,payload,input,inst)}})}});var init_memoizer=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/memoizer.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_locales=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/locales/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function registry(){return new $ZodRegistry}var _a2,$ZodRegistry,globalRegistry,init_registries=__esm({"../../node_modul\
es/.pnpm/zod@4.6.7/node_modules/zod/v4/core/registries.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();$ZodRegistry=
class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(schema,..._meta){let meta2=_meta[0];return this._map.set(
schema,meta2),meta2&&typeof meta2=="object"&&"id"in meta2&&this._idmap.set(meta2.id,schema),this}clear(){return this._map=
new WeakMap,this._idmap=new Map,this}remove(schema){let meta2=this._map.get(schema);return meta2&&typeof meta2=="object"&&
"id"in meta2&&this._idmap.delete(meta2.id),this._map.delete(schema),this}get(schema){let p=schema._zod.parent;if(p){let pm={
...this.get(p)??{}};delete pm.id;let f={...pm,...this._map.get(schema)};return Object.keys(f).length?f:void 0}return this.
_map.get(schema)}has(schema){return this._map.has(schema)}};(_a2=globalThis).__zod_globalRegistry??(_a2.__zod_globalRegistry=
registry());globalRegistry=globalThis.__zod_globalRegistry}});var init_compile=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/compile.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class2,params){return new Class2(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class2,params){return new Class2(snapshotChecks(
{type:"number",checks:[],...normalizeParams(params)}))}function _int32(Class2,params){return new Class2({type:"number",check:"\
number_format",abort:!1,format:"int32",...normalizeParams(params)})}function _boolean(Class2,params){return new Class2({
type:"boolean",...normalizeParams(params)})}function _null2(Class2,params){return new Class2({type:"null",...normalizeParams(
params)})}function _unknown(Class2){return new Class2({type:"unknown"})}function _lte(value,params){return new $ZodCheckLessThan(
{check:"less_than",...normalizeParams(params),value,inclusive:!0})}function _gt(value,params){return new $ZodCheckGreaterThan(
{check:"greater_than",...normalizeParams(params),value,inclusive:!1})}function _gte(value,params){return new $ZodCheckGreaterThan(
{check:"greater_than",...normalizeParams(params),value,inclusive:!0})}function _positive(params){return _gt(0,params)}function _maxLength(maximum,params){
return new $ZodCheckMaxLength({check:"max_length",...normalizeParams(params),maximum})}function _minLength(minimum,params){
return new $ZodCheckMinLength({check:"min_length",...normalizeParams(params),minimum})}function _regex(pattern2,params){
return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(params),pattern:pattern2})}function _refine(Class2,fn,_params){
return new Class2({type:"custom",check:"custom",fn,...normalizeParams(_params)})}var init_api=__esm({"../../node_modules\
/.pnpm/zod@4.6.7/node_modules/zod/v4/core/api.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_checks();init_util()}});var init_to_json_schema=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/to-json-schema.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_json_schema=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/json-schema.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_core2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/core/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core();init_parse();init_errors();init_schemas();init_memoizer();init_checks();init_versions();init_util();init_regexes();
init_locales();init_registries();init_doc();init_compile();init_api();init_to_json_schema();init_json_schema()}});var init_parse2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/parse.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core2()}});function string2(params){return _string(ZodMiniString,params)}function number2(params){return _number(ZodMiniNumber,params)}
function int32(params){return _int32(ZodMiniNumberFormat,params)}function boolean2(params){return _boolean(ZodMiniBoolean,
params)}function _null3(params){return _null2(ZodMiniNull,params)}function unknown(){return _unknown(ZodMiniUnknown)}function array(element,params){
return new ZodMiniArray({type:"array",element,...normalizeParams(params)})}function object(shape,params){let def={type:"\
object",shape:shape??{},...normalizeParams(params)};return new ZodMiniObject(def)}function union(options,params){return new ZodMiniUnion(
{type:"union",options,...normalizeParams(params)})}function discriminatedUnion(discriminator,options,params){return new ZodMiniDiscriminatedUnion(
{type:"union",options,discriminator,...normalizeParams(params)})}function tuple(items,_paramsOrRest,_params){let hasRest=_paramsOrRest instanceof
$ZodType,params=hasRest?_params:_paramsOrRest,rest=hasRest?_paramsOrRest:null;return new ZodMiniTuple({type:"tuple",items,
rest,...normalizeParams(params)})}function record(keyType,valueType,params){return!valueType||!valueType._zod?new ZodMiniRecord(
{type:"record",keyType:string2(),valueType:keyType,...normalizeParams(valueType)}):new ZodMiniRecord({type:"record",keyType,
valueType,...normalizeParams(params)})}function _enum(values,params){let entries2=Array.isArray(values)?Object.fromEntries(
values.map(v=>[v,v])):values;return new ZodMiniEnum({type:"enum",entries:entries2,...normalizeParams(params)})}function literal(value,params){
return new ZodMiniLiteral({type:"literal",values:Array.isArray(value)?value:[value],...normalizeParams(params)})}function transform(fn){
return new ZodMiniTransform({type:"transform",transform:fn})}function optional(innerType){return new ZodMiniOptional({type:"\
optional",innerType})}function nullable(innerType){return new ZodMiniNullable({type:"nullable",innerType})}function nullish2(innerType){
return optional(nullable(innerType))}function _catch(innerType,catchValue){return new ZodMiniCatch({type:"catch",innerType,
catchValue:typeof catchValue=="function"?catchValue:util_exports.constantCatch(catchValue)})}function pipe(in_,out){return new ZodMiniPipe(
{type:"pipe",in:in_,out})}function refine(fn,_params={}){return _refine(ZodMiniCustom,fn,_params)}var ZodMiniType,ZodMiniString,
ZodMiniNumber,ZodMiniNumberFormat,ZodMiniBoolean,ZodMiniNull,ZodMiniUnknown,ZodMiniArray,ZodMiniObject,ZodMiniUnion,ZodMiniDiscriminatedUnion,
ZodMiniTuple,ZodMiniRecord,ZodMiniEnum,ZodMiniLiteral,ZodMiniTransform,ZodMiniOptional,ZodMiniNullable,ZodMiniCatch,ZodMiniPipe,
ZodMiniCustom,init_schemas2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/schemas.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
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
iBoolean",(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNull=$constructor("ZodMiniNull",(inst,def)=>{
$ZodNull.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniUnknown=$constructor("ZodMiniUnknown",(inst,def)=>{$ZodUnknown.
init(inst,def),ZodMiniType.init(inst,def)});ZodMiniArray=$constructor("ZodMiniArray",(inst,def)=>{$ZodArray.init(inst,def),
ZodMiniType.init(inst,def)});ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.init(inst,def),ZodMiniType.
init(inst,def),installLazyProp(inst,"shape",self=>self._zod.def.shape,!1)});ZodMiniUnion=$constructor("ZodMiniUnion",(inst,def)=>{
$ZodUnion.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniDiscriminatedUnion=$constructor("ZodMiniDiscriminatedUnion",
(inst,def)=>{$ZodDiscriminatedUnion.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniTuple=$constructor("ZodMiniTuple",
(inst,def)=>{$ZodTuple.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniRecord=$constructor("ZodMiniRecord",(inst,def)=>{
$ZodRecord.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{$ZodEnum.init(
inst,def),ZodMiniType.init(inst,def),inst.options=[...inst._zod.values]});ZodMiniLiteral=$constructor("ZodMiniLiteral",(inst,def)=>{
$ZodLiteral.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniTransform=$constructor("ZodMiniTransform",(inst,def)=>{$ZodTransform.
init(inst,def),ZodMiniType.init(inst,def)});ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(
inst,def),ZodMiniType.init(inst,def)});ZodMiniNullable=$constructor("ZodMiniNullable",(inst,def)=>{$ZodNullable.init(inst,
def),ZodMiniType.init(inst,def)});ZodMiniCatch=$constructor("ZodMiniCatch",(inst,def)=>{$ZodCatch.init(inst,def),ZodMiniType.
init(inst,def)});ZodMiniPipe=$constructor("ZodMiniPipe",(inst,def)=>{$ZodPipe.init(inst,def),ZodMiniType.init(inst,def)});
ZodMiniCustom=$constructor("ZodMiniCustom",(inst,def)=>{$ZodCustom.init(inst,def),ZodMiniType.init(inst,def)})}});var init_checks2=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/checks.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core2()}});var init_iso=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/iso.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_coerce=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/coerce.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var init_external=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/v4/mini/external.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_core2();init_parse2();init_schemas2();init_checks2();init_locales();init_iso();init_coerce()}});var init_mini=__esm({"../../node_modules/.pnpm/zod@4.6.7/node_modules/zod/mini/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_external()}});var PROTOCOL,VERSION,MAX_BODY_BYTES,MAX_ID_BYTES,STATES,REASONS,encoder,byteLength,sourceSchema,idSchema,header,packetSchema,
init_packet=__esm({"../protocol/src/packet.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mini();
PROTOCOL="dirigo.activity",VERSION=2,MAX_BODY_BYTES=255,MAX_ID_BYTES=16,STATES=["running","waiting","completed","failed",
"interrupted"],REASONS=["permission","question","plan","auth","rate_limit","error"],encoder=new TextEncoder,byteLength=text5=>encoder.
encode(text5).length,sourceSchema=string2().check(_regex(/^[a-z0-9._-]{1,32}$/,'must be 1 to 32 of a-z, 0-9, ".", "_" an\
d "-"')),idSchema=optional(string2().check(refine(text5=>byteLength(text5)<=MAX_ID_BYTES,`must be at most ${MAX_ID_BYTES}\
 bytes`))),header={protocol:literal(PROTOCOL),version:literal(VERSION),source:sourceSchema},packetSchema=discriminatedUnion(
"operation",[object({...header,operation:literal("set"),state:_enum(STATES),presentation:_enum(["markOnly","markAndNotif\
y"]),message:optional(string2()),reason:optional(_enum(REASONS)),id:idSchema}),object({...header,operation:literal("clea\
r"),id:idSchema})])}});function fit(packet){if(packet.operation==="clear"||packet.message===void 0)return packet;let room=MAX_BODY_BYTES-byteLength(
serialize({...packet,message:""}));if(room<0)return{...packet,message:void 0};let message="";for(let char of packet.message){
if(room-=byteLength(serialize(char))-2,room<0)break;message+=char}return{...packet,message}}function encode2(packet){let body=serialize(
fit(packetSchema.parse(packet)));if(byteLength(body)>MAX_BODY_BYTES)throw new RangeError(`The packet is over ${MAX_BODY_BYTES}\
 bytes once its id is escaped. Use an id with fewer special characters.`);return`\x1B]777;notify;${PROTOCOL};${body}\x07`}
var serialize,wrapForTmux,init_encode=__esm({"../protocol/src/encode.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_packet();serialize=value=>JSON.stringify(value).replace(/[;\x7f-\x9f]/g,char=>`\\u${char.charCodeAt(0).toString(16).
padStart(4,"0")}`);wrapForTmux=sequence=>`\x1BPtmux;${sequence.replaceAll("\x1B","\x1B\x1B")}\x1B\\`}});function mostUrgent(marks){let best;for(let mark of marks)(!best||rankOf(mark.state)<=rankOf(best.state))&&(best=mark);return best}
function remember(records,key,value){records.delete(key),records.set(key,value),records.size>64&&records.delete(records.
keys().next().value)}function forget(records,matches2){for(let[key,value]of records)matches2(value,key)&&records.delete(
key)}var UNKNOWN_SOURCE,isLive,TAB_ORDER,rankOf,init_mark=__esm({"../protocol/src/mark.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
UNKNOWN_SOURCE="unknown",isLive=state=>state==="running"||state==="waiting",TAB_ORDER=["waiting","running","failed","com\
pleted","interrupted"],rankOf=state=>TAB_ORDER.indexOf(isLive(state)?state:"failed")}});function createScanner(handlers){let decoder=new TextDecoder("utf-8",{ignoreBOM:!0}),encoder2=new TextEncoder,payload=new Uint8Array(
4096),state="ground",length=0,previous=0,code=0,start2=0,isWanted=()=>handlers.codes?.includes(code)??!0;function dispatch(){
length===0||!isWanted()||(length>4096?handlers.oversized?.(code):handlers.osc(code,start2?decoder.decode(payload.subarray(
start2,length)):""))}function inCode(byte){let digit=byte-48;digit>=0&&digit<=9&&length<9?code=code*10+digit:byte===59&&
length>0&&isWanted()?start2=length+1:byte!==194&&(state="ground")}function afterEscape(byte){if(isSkipped(byte))return;let complete=state===
"closing"&&byte===92;state=byte===93?"osc":"ground",complete?dispatch():byte===99&&handlers.reset?.(),length=0,previous=
0,code=0,start2=0}function inOsc(byte){previous===194&&byte>127&&byte<160?(state="ground",length--,byte===156&&dispatch()):
previous===194&&start2===0?state=byte===27?"escape":"ground":byte>=32?(start2===0&&inCode(byte),length<4096&&(payload[length]=
byte),length++):byte===27?state="closing":(byte===7||byte===24||byte===26)&&(state="ground",byte===7&&dispatch()),previous=
byte}return{write(chunk){let bytes=typeof chunk=="string"?encoder2.encode(chunk):chunk,bracket=-1,ris=-1;for(let at=0;at<
bytes.length;at++)state==="ground"&&(bracket<at&&(bracket=find(bytes,93,at)),ris<at&&(ris=find(bytes,99,at)),at=Math.min(
bracket,ris),followsEscape(bytes,at)&&(state="escape"),state==="ground"||at===bytes.length)||(state==="osc"?inOsc(bytes[at]):
afterEscape(bytes[at]))}}}function find(bytes,byte,from){let at=bytes.indexOf(byte,from);return at<0?bytes.length:at}function followsEscape(bytes,at){
for(let back=at-1;back>=0&&isSkipped(bytes[back]);back--)if(bytes[back]===27)return!0;return!1}var isSkipped,init_scanner=__esm(
{"../protocol/src/scanner.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();isSkipped=byte=>byte===127||
byte<32&&byte!==24&&byte!==26}});function sourcesAbove(records,id3){if(id3===""||id3.startsWith(OWN_PREFIX))return[];let parentId=id3.slice(0,Math.max(0,
id3.lastIndexOf("/"))),parent=records.get(parentId);return[...parent?[parent.source]:[],...sourcesAbove(records,parentId)]}
function sourceOf(records,{app,id:id3}){return app?SOURCES.get(app)??app.toLowerCase().replaceAll("+","-"):sourcesAbove(
records,id3).find(source=>source!==UNKNOWN_SOURCE)??records.get(id3)?.source??UNKNOWN_SOURCE}function stateWhenIdle(id3,source,before){
if(!(source==="opencode"&&!id3.startsWith(OWN_PREFIX)))return isLive(before)||before==="interrupted"?"interrupted":void 0}
function applyReport(records,report2){let{id:id3,kind}=report2;if(report2.state==="clear"){forget(records,(_,key)=>id3===
""||key===id3||key.startsWith(`${id3}/`));return}let source=sourceOf(records,report2),last=records.get(id3),before=last?.
source===source?last.mark?.state:void 0,state=report2.state==="idle"?stateWhenIdle(id3,source,before):STATES2[report2.state],
reason=state==="waiting"&&(kind==="permission"||kind==="question")?kind:void 0,mark=state&&(isLive(state)||!sourcesAbove(
records,id3).includes(source))?{source,state,reason,via:"program-status",notify:!1}:void 0;remember(records,id3,{source,
mark})}function marksOf(records){let marks=new Map;for(let{source,mark}of records.values())mark&&marks.set(source,mostUrgent(
[marks.get(source)??mark,mark])??mark);return marks.values()}var SOURCES,STATES2,OWN_PREFIX,init_status_records=__esm({"\
../protocol/src/status-records.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mark();SOURCES=new Map(
[["claude-code","claude"],["grok-build","grok"]]),STATES2={working:"running",blocked:"waiting",done:"completed",error:"f\
ailed"},OWN_PREFIX="dirigo/"}});function createFacts(){let packets=new Map,statuses=new Map,plugins=new Map,busy=!1;function drop(matches2){forget(packets,
({state})=>matches2(state));for(let record2 of statuses.values())record2.mark&&matches2(record2.mark.state)&&(record2.mark=
void 0)}return{packet({source,id:id3,operation,state,presentation,message,reason}){for(let record2 of statuses.values())
record2.source===source&&(record2.mark=void 0);let key=keyOf({source,id:id3});if(operation==="clear"||!state)return void packets.
delete(key);remember(packets,key,{source,id:id3||void 0,state,reason,message,via:"packet",notify:presentation==="markAnd\
Notify"}),remember(plugins,source,!0)},status(report2){let source=sourceOf(statuses,report2);report2.state==="clear"&&report2.
id===""&&plugins.delete(source),report2.state!=="clear"&&plugins.has(source)?remember(statuses,report2.id,{source}):applyReport(
statuses,report2),statuses.get(report2.id)?.mark&&packets.delete(keyOf({source}))},progress(isBusy2){busy=isBusy2},end(){
drop(isLive),forget(statuses,({mark})=>!mark),plugins.clear(),busy=!1},dismiss:()=>drop(state=>!isLive(state)),marks(){let marks=[
...packets.values(),...marksOf(statuses)];return marks.length===0&&plugins.size===0&&busy?[BUSY]:marks}}}var BUSY,keyOf,
init_facts=__esm({"../protocol/src/facts.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mark();init_status_records();
BUSY={source:UNKNOWN_SOURCE,state:"running",via:"progress",notify:!1},keyOf=({source,id:id3})=>`${source} ${id3??""}`}});function readPacket(title9,body){let json;try{json=JSON.parse(body)}catch{return body.startsWith("{")&&(title9===PROTOCOL||
body.includes(`"protocol":"${PROTOCOL}"`))?"unreadable":"not a packet"}return json?.protocol!==PROTOCOL?"not a packet":receivedSchema.
safeParse(json).data??"unreadable"}var lenient,receivedSchema,init_read_packet=__esm({"../protocol/src/read-packet.ts"(){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mini();init_packet();lenient=schema=>_catch(optional(schema),
void 0),receivedSchema=object({protocol:literal(PROTOCOL),version:literal(VERSION),source:sourceSchema,id:idSchema,operation:_enum(
["set","clear"]),state:lenient(_enum(STATES)),presentation:lenient(string2()),message:lenient(string2()),reason:lenient(
_enum(REASONS))})}});function isId(id3){let names=id3.split("/");return id3.length<=MAX_ID_BYTES2&&names.length<=MAX_ID_DEPTH&&names.every(name10=>NAME.
test(name10))}function isText(value,maxBytes){try{let bytes=Uint8Array.from(atob(value),char=>char.charCodeAt(0));return bytes.
length<=maxBytes&&!new RegExp("\\p{Cc}","u").test(new TextDecoder("utf-8",{fatal:!0}).decode(bytes))}catch{return!1}}function isAllowed(key,value){
switch(key){case"id":return isId(value);case"app":return byteLength(value)<=MAX_APP_BYTES;case"title":return byteLength(
value)<=encodedLength(MAX_TITLE_BYTES);case"msg":return byteLength(value)<=encodedLength(MAX_MSG_BYTES);default:return byteLength(
key)<=MAX_KEY_BYTES}}function readProgramStatus(data){if(byteLength(data)>MAX_DATA_BYTES)return;let pairs=new Map;for(let pair of data.
split(":")){let equals=pair.indexOf("=");if(equals<0)continue;let key=pair.slice(0,equals).trim(),value=pair.slice(equals+
1).trim();if(!isAllowed(key,value))return;VALUE.test(value)&&pairs.set(key,value)}let state=STATES3.find(name10=>name10===
pairs.get("state"));if(!state||!isText(pairs.get("title")??"",MAX_TITLE_BYTES)||!isText(pairs.get("msg")??"",MAX_MSG_BYTES))
return;let app=NAME.exec(pairs.get("app")??"")?.[0],report2={state,id:pairs.get("id")??"",app,kind:pairs.get("kind")},operation=pairs.
get("dirigo");return!operation||!app||report2.id?report2:{...report2,id:`dirigo/${app}`,state:operation==="clear"?"clear":
state}}var PROGRAM_STATUS_REPLY,STATES3,NAME,VALUE,MAX_DATA_BYTES,MAX_KEY_BYTES,MAX_APP_BYTES,MAX_ID_BYTES2,MAX_ID_DEPTH,
MAX_TITLE_BYTES,MAX_MSG_BYTES,encodedLength,init_read_program_status=__esm({"../protocol/src/read-program-status.ts"(){"\
use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_packet();PROGRAM_STATUS_REPLY="\x1B]7501;?\x1B\\",STATES3=
["idle","working","blocked","done","error","clear"],NAME=/^[\w.+-]{1,32}$/,VALUE=/^[\w.,+/=-]*$/,MAX_DATA_BYTES=4087,MAX_KEY_BYTES=
16,MAX_APP_BYTES=32,MAX_ID_BYTES2=128,MAX_ID_DEPTH=8,MAX_TITLE_BYTES=192,MAX_MSG_BYTES=2048;encodedLength=bytes=>4*Math.
ceil(bytes/3)}});function isSame(before,after){return!before||!after?before===after:before.state!==after.state||keyOf(before)!==keyOf(after)?
!1:before.via!==after.via?!after.notify:before.reason===after.reason&&before.message===after.message&&before.notify===after.
notify}function createTracker(listener=()=>{}){let facts=createFacts(),shown=new Map,mark;function publish(){let events=[],
next=new Map(facts.marks().map(record2=>[keyOf(record2),record2]));for(let[key,{source,id:id3,via}]of shown)next.has(key)||
(shown.delete(key),events.push({type:"change",source,id:id3,state:"cleared",via,notify:!1}));for(let[key,record2]of next)
isSame(shown.get(key),record2)||(shown.delete(key),events.push({type:"change",...record2})),shown.set(key,record2);let before=mark;
mark=mostUrgent(shown.values()),isSame(before,mark)||events.push({type:"mark",mark});for(let event of events)listener(event)}
function notify(data){let[,title9,body=""]=/^notify;([^;]*)(?:;(.*))?$/s.exec(data)??[];if(title9===void 0)return!1;let packet=readPacket(
title9,body);return packet==="not a packet"?listener({type:"notification",title:title9,body}):packet!=="unreadable"&&facts.
packet(packet),packet!=="not a packet"}function status2(data){let report2=readProgramStatus(data);report2?facts.status(report2):
data==="?"&&listener({type:"query",reply:PROGRAM_STATUS_REPLY})}function osc2(code,data){let consumed=code===7501;if(code===
777)consumed=notify(data);else if(code===7501)status2(data);else if(code===133&&/^A(;|$)/.test(data))facts.end();else if(code===
9&&/^4(;|$)/.test(data))facts.progress(/^4;[13](;|$)/.test(data));else if(code===9)listener({type:"notification",body:data});else
return!1;return publish(),consumed}function reset(){facts=createFacts(),publish()}return{get mark(){return mark},write:createScanner(
{codes:TRACKED_CODES,osc:osc2,reset}).write,osc:osc2,reset,end(){facts.end(),publish()},dismiss(){facts.dismiss(),publish()}}}
var TRACKED_CODES,init_tracker=__esm({"../protocol/src/tracker.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_facts();init_mark();init_read_packet();init_read_program_status();init_scanner();TRACKED_CODES=[9,133,777,7501]}});var init_src=__esm({"../protocol/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_encode();
init_mark();init_packet();init_scanner();init_tracker()}});function announcementOf(env3){let[version2="",...flags]=(env3.LC_DIRIGO_ACTIVITY??"").split(",").map(part=>part.trim());
return{asked:Number.parseInt(version2,10)>=2,paced:flags.includes("paced"),byTmux:flags.includes("tmux")}}function drawsProgress(env3){
return env3.TERM==="xterm-kitty"?!1:isVsCode(env3)?!0:isIterm(env3)?isAtLeast(itermVersion(env3),"3.6.6"):env3.TERM_PROGRAM===
"ghostty"?isAtLeast(env3.TERM_PROGRAM_VERSION,"1.2"):env3.TERM_PROGRAM==="WezTerm"?isAtLeast(env3.TERM_PROGRAM_VERSION,"\
20250301"):!env3.TERM_PROGRAM&&(!!env3.WT_SESSION||isAtLeast(env3.PTYXIS_VERSION,"48"))}var paneOf,isIterm,keepsUserVars,
isAtLeast,isVsCode,itermVersion,showsItermStatus,mayBeFarFromTmux,printsUnknownSequences,init_terminals=__esm({"../repor\
ter/src/outputs/terminals.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();paneOf=env3=>env3.TMUX?/^%\d{1,9}$/.
exec(env3.TMUX_PANE??"")?.[0]:void 0;isIterm=env3=>env3.TERM_PROGRAM?env3.TERM_PROGRAM==="iTerm.app":env3.LC_TERMINAL===
"iTerm2",keepsUserVars=env3=>env3.TERM==="xterm-kitty"||env3.TERM==="wezterm"||env3.TERM_PROGRAM==="WezTerm"||isIterm(env3),
isAtLeast=(version2,first)=>/^\d/.test(version2??"")&&`${version2}`.localeCompare(first,"en",{numeric:!0})>=0,isVsCode=env3=>env3.
TERM_PROGRAM==="vscode",itermVersion=env3=>env3.TERM_PROGRAM_VERSION??env3.LC_TERMINAL_VERSION,showsItermStatus=env3=>isIterm(
env3)&&isAtLeast(itermVersion(env3),"3.7");mayBeFarFromTmux=env3=>/^(tmux|screen|xterm$)/.test(env3.TERM??""),printsUnknownSequences=
env3=>env3.TERM==="linux"||env3.TERM==="dumb"||Number.parseInt(env3.VTE_VERSION??"",10)<5400}});function named(env3,log){for(let{problem,advice:advice2}of unknownOutputs(env3))log(`${problem}. ${advice2}`);let names=namesIn(
env3);return names.includes("off")?[]:OUTPUT_NAMES.filter(name10=>names.includes(name10))}function defaults({env:env3,native=[]}){
let direct=!env3.TMUX&&!env3.ZELLIJ&&!env3.STY,inTmux=paneOf(env3)!==void 0,isLost=!announcementOf(env3).asked&&mayBeFarFromTmux(
env3),sendsOwnStatus=native.includes("program-status")&&!isLost,wanted={packet:direct&&announcementOf(env3).asked,tmux:inTmux,
"program-status":inTmux||!env3.TMUX&&!env3.STY&&!sendsOwnStatus&&!printsUnknownSequences(env3),"user-var":direct&&keepsUserVars(
env3),progress:direct&&drawsProgress(env3)&&(isVsCode(env3)||!native.includes("progress")),status:!0};return OUTPUT_NAMES.
filter(name10=>wanted[name10])}function chooseOutputs(agent,log){let names=isOverridden(agent.env)?named(agent.env,log):
defaults(agent);return log(names.length>0?`outputs ${names.join(",")}`:"no output: DIRIGO_OUTPUTS chooses none"),names}var OUTPUT_NAMES,
namesIn,isOverridden,unknownOutputs,init_choose=__esm({"../reporter/src/outputs/choose.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_terminals();OUTPUT_NAMES=["packet","tmux","program-status","user-var","progress","status"],namesIn=env3=>env3.DIRIGO_OUTPUTS?.
toLowerCase().match(/[^,\s]+/g)??[],isOverridden=env3=>namesIn(env3).length>0,unknownOutputs=env3=>namesIn(env3).filter(
name10=>name10!=="off"&&!OUTPUT_NAMES.some(known=>known===name10)).map(name10=>({problem:`DIRIGO_OUTPUTS: unknown output\
 "${name10}"`,advice:`Use ${OUTPUT_NAMES.join(", ")} or off`}))}});function packetOf(agent,activity){let header2={protocol:PROTOCOL,version:VERSION,source:agent.source,id:paneOf(agent.env)};
if(!activity)return encode2({...header2,operation:"clear"});let{state,reason}=activity,banner=agent.wantsBanner&&(state===
"completed"||state==="failed");return encode2({...header2,operation:"set",state,presentation:banner?"markAndNotify":"mar\
kOnly",message:activity.message??PHRASES[reason==="question"?reason:state],reason})}var PHRASES,init_packet2=__esm({"../\
reporter/src/outputs/packet.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src();init_terminals();
PHRASES={running:"Running",waiting:"Waiting for approval",question:"Waiting for an answer",completed:"Completed",failed:"\
Failed",interrupted:"Interrupted"}}});function offsetOf(place=""){let[,machine="",number3]=/^(\S+)\s+\D*(\d+)\s*$/.exec(place)??[],first=[...machine].reduce((hash,char)=>(hash*
31+char.charCodeAt(0))%1000003,0),turns=number3?(first+Number(number3))*GOLDEN_RATIO:Math.random();return Math.floor(turns%
1*PACE_MS)}function timesOf(state,now,offset){let hasBanner=state!==void 0&&state!=="running",from=hasBanner?now+OWN_BANNER_MS:
now,until=from+REPEAT_MS[state==="running"?state:"other"],pause=state==="waiting"?now+LATE_BANNER_MS:until,times=hasBanner?
[]:[now];for(let time5=from+PACE_MS-(from-offset+PACE_MS)%PACE_MS;time5<until;time5+=PACE_MS)(time5<pause||time5>=pause+
PACE_MS)&&times.push(time5);return times}function withNonce(packet,nonce){let longer=`${packet.slice(0,-2)},"nonce":"${nonce}\
"}`;return new TextEncoder().encode(longer.slice(longer.indexOf("{"))).length>MAX_BODY_BYTES2?packet:`${longer}\x07`}function pacedOutput(agent,host){
let nonce=Math.random().toString(36).slice(2,7),offset=offsetOf(),packet="",times=[];return{async open(){offset=offsetOf(
await host.place?.()),host.log(`paced at ${offset} ms past each second`)},show(activity){packet=withNonce(packetOf(agent,
activity),nonce),times=timesOf(activity?.state,host.clock.now(),offset)},nextRepeat:()=>times[0],repeat(){return times.shift(),
host.write(packet)},close:()=>times.length>0?host.write(packet):void 0}}var GOLDEN_RATIO,MAX_BODY_BYTES2,init_paced=__esm(
{"../reporter/src/outputs/paced.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_timing();init_packet2();
GOLDEN_RATIO=(1+Math.sqrt(5))/2,MAX_BODY_BYTES2=255}});function encodeMessage(message){let plain2=[...message.replace(new RegExp("\\p{Cc}","gu")," ")].slice(0,MAX_MESSAGE_CHARS).
join("");return btoa(String.fromCharCode(...new TextEncoder().encode(plain2)))}function addressOf({source,env:env3,native=[]},activity){
let pane=paneOf(env3)?.slice(1),[state,app]=[activity&&STATES4[activity.state],`app=${source}`];if(!pane&&!native.includes(
"program-status")&&!native.includes("root-record"))return[`state=${state??"idle"}`,app,`dirigo=${state?"set":"clear"}`];
let id3=`id=${["dirigo",source,pane].filter(Boolean).join("/")}`;return state?[`state=${state}`,id3,app]:["state=clear",
id3]}function programStatusOf(agent,activity){let pairs=addressOf(agent,activity);return activity?.state==="waiting"&&activity.
reason&&pairs.push(`kind=${activity.reason==="question"?"question":"permission"}`),activity?.message&&pairs.push(`msg=${encodeMessage(
activity.message)}`),`\x1B]7501;${pairs.join(":")}\x1B\\`}var STATES4,MAX_MESSAGE_CHARS,init_program_status=__esm({"../r\
eporter/src/outputs/program-status.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_terminals();STATES4=
{running:"working",waiting:"blocked",completed:"done",failed:"error",interrupted:"idle"},MAX_MESSAGE_CHARS=512}});function progressOutput(host){let bar;return{show(activity){return bar=activity&&BARS[activity.state],host.write(sequenceOf(
bar))},nextRepeat:()=>bar?host.clock.now()+KEEP_ALIVE_MS:void 0,repeat:()=>host.write(sequenceOf(bar)),async close(keep){
bar&&keep==="outcome"&&await host.write(sequenceOf())}}}var BARS,sequenceOf,init_progress=__esm({"../reporter/src/output\
s/progress.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_timing();BARS={running:"3",waiting:"4;\
100",failed:"2;100"},sequenceOf=(bar="0")=>`\x1B]9;4;${bar}\x07`}});function openQueue(name10,output,{clock:clock2,log}){let waiting=[],last=Promise.resolve(),closed,cancelRepeat;function enqueue(call){
cancelRepeat?.();let done=last.then(call).then(()=>last===done&&!closed?planRepeat():void 0).catch(error2=>log(`${name10}\
 failed: ${error2}`));return last=done,done}function planRepeat(){let time5=output.nextRepeat?.();time5!==void 0&&(cancelRepeat=
clock2.after(Math.max(0,time5-clock2.now()),()=>{enqueue(()=>output.repeat?.())}))}function showNext(){let next=waiting.
shift();if(next&&(waiting.length===0||clock2.now()-next.at<1e3))return output.show(next.activity)}return output.open&&enqueue(
output.open),{show(activity){closed||(waiting.push({activity,at:clock2.now()})>MAX_WAITING?waiting.shift():enqueue(showNext))},
close(keep){return output.stop?.(),closed??=enqueue(()=>output.close?.(keep)),closed}}}var MAX_WAITING,joinQueues,init_queue=__esm(
{"../reporter/src/outputs/queue.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();MAX_WAITING=8;joinQueues=
queues=>({show(activity){for(let queue of queues)queue.show(activity)},async close(keep){await Promise.all(queues.map(queue=>queue.
close(keep)))}})}});function userVarsOf({source,env:env3,native},activity){let vars=setUserVar("dirigo_source",activity&&source)+setUserVar(
"dirigo_state",activity?.state);return!showsItermStatus(env3)||native?.includes("iterm-status")?vars:`${vars}\x1B]21337;${activity?
ITERM_STATUS[activity.state]:"status=;indicator="}\x07`}var ITERM_STATUS,setUserVar,init_user_var=__esm({"../reporter/sr\
c/outputs/user-var.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_terminals();ITERM_STATUS={running:"\
status=Working;indicator=#5f87ff",waiting:"status=Waiting;indicator=#ffaf00",completed:"status=Work done;indicator=#00af\
5f",failed:"status=Error while working;indicator=#ff5f5f",interrupted:"status=Idle (interrupted);indicator=#9e9e9e"},setUserVar=
(name10,value="")=>`\x1B]1337;SetUserVar=${name10}=${btoa(value)}\x07`}});function openInBand(names,agent,host){let once5=sequenceOf2=>({show:activity=>host.write(sequenceOf2(agent,activity))}),
outputs={packet:()=>announcementOf(agent.env).paced?pacedOutput(agent,host):once5(packetOf),"program-status":()=>once5(programStatusOf),
"user-var":()=>once5(userVarsOf),progress:()=>progressOutput(host)};return joinQueues(names.map(name10=>openQueue(name10,
outputs[name10](),host)))}var init_in_band=__esm({"../reporter/src/outputs/in-band.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_paced();init_packet2();init_program_status();init_progress();init_queue();init_terminals();init_user_var()}});function statusOutput(agent,store,{clock:clock2,log},hasTab){let{source,env:env3,record:record2={}}=agent,{key,shared,pid:pid2=agent.
pid,owner=agent.pid}=record2,id3=fileSafe([source,!shared&&pid2,key].filter(Boolean).join("-")),name10=`${!shared&&agent.
pid||0}.${id3}.json`,opened=clock2.now(),origin2,changes=[],canIdle=hasTab&&!shared;function save(finished){if(!origin2)
return;let{cwd=origin2.cwd,tty=origin2.tty}=record2,pane=record2.pane??(tty&&paneOf(env3)),socket=pane&&env3.TMUX?.replace(
/(,[^,]*){2}$/,""),stored={...origin2,id:id3,source,pid:pid2,owner:owner??origin2.writer,cwd,tty,pane,socket,opened,finished,
changes};return store.save(name10,JSON.stringify(stored))}function change(state,reason){let since=Math.max(clock2.now(),
(changes.at(-1)?.since??0)+1);return changes=[...changes.filter(earlier=>since-earlier.since<2e3),{state,reason,since}].
slice(-MAX_CHANGES),save()}function remove3(){return changes=[],store.save(name10,void 0)}return{async open(){let{isTool,
...found}=await store.open(owner,!hasTab&&!key);if(isTool)return log("no record: this agent is another agent's tool");origin2=
found;let earlier=store.load?.(name10);earlier&&earlier.started===found.started&&earlier.boot===found.boot?changes=earlier.
changes:canIdle&&await change(null)},show(activity){if(!activity)return canIdle?change(null):remove3();let{state,reason}=activity,
last=changes.at(-1);if(isOutcome(activity)||state!==last?.state||reason!==last.reason)return change(state,reason)},stop(){
canIdle=!1},close(keep){let state=changes.at(-1)?.state;if(state===null&&keep!=="all")return remove3();if(keep==="outcom\
e"&&state&&isOutcome({state}))return save(!0)}}}var MAX_CHANGES,fileSafe,init_status=__esm({"../reporter/src/outputs/sta\
tus.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_activity();init_terminals();MAX_CHANGES=16,fileSafe=
text5=>text5.replace(/[^\w.-]/g,"_")}});function patientTmux({tmux:tmux3,clock:clock2,log}){let isStopped=!1;async function ask4(args){for(;;){let start2=clock2.
now(),[result]=await Promise.allSettled([tmux3(args)]),isLate=clock2.now()-start2>PROGRAM_TIMEOUT_MS/2;if(result.status===
"fulfilled"&&(result.value||!isLate))return result.value;if(result.status==="rejected"&&!isLate)throw result.reason;if(isStopped)
throw new Error("tmux did not answer in time");log("tmux does not answer, and is asked again")}}function stop(){isStopped=
!0}return{ask:ask4,stop}}var batch,script,init_tmux_commands=__esm({"../reporter/src/outputs/tmux-commands.ts"(){"use st\
rict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_timing();batch=commands4=>commands4.flatMap(command3=>[";",...command3]).
slice(1),script=commands4=>commands4.map(words=>words.map(word2=>/^[\w@-]+$/.test(word2)?word2:`'${word2}'`).join(" ")).
join(" ; ")}});function parseMarks(text5){return[...text5.matchAll(/<(.) (\w+) ([^ ]+) (\d+) (\d*) (\w*)>/g)].flatMap(([,letter,name10,
source="",since,pid2,reason])=>{let state=TAB_ORDER.find(known=>known===name10);if(!state)return[];let seen2=isOutcome({
state})&&(letter==="s"||text5.startsWith("1"));return{state,source,since:Number(since),pid:Number(pid2)||void 0,reason:reason||
void 0,seen:seen2}})}function commandsFor(pane,{marks,news}){let sorted=marks.toSorted((a,b)=>rankOf2(a)-rankOf2(b)),[list2,
[first]]=[sorted.map(textOf).join(""),sorted],set=(name10,value)=>value?["set","-pqt",pane,`@dirigo_${name10}`,`${value}`]:
["set","-pqut",pane,`@dirigo_${name10}`];return{commands:[set("marks",list2),...FIELDS.map(field=>set(field,first?.[field])),
...news?[set("change",`${news.state} ${news.source}`),set("change",void 0)]:[],set("seen",first?.seen?1:void 0)],stored:`${first?.
seen?1:""}${list2}`}}function editorOf(tmux3,pane){let known="";return async edit=>{for(;;){let{commands:commands4,stored}=commandsFor(
pane,edit(parseMarks(known))),present=`#{pane_id}:${MARKS}`,branches=[[...commands4,["display","-p","stored"]],[["displa\
y","-pt",pane,present]]].map(script),answer2=await tmux3(["if","-Ft",pane,`#{==:${present},${pane}:${known}}`,...branches]),
[,id3,marks=stored]=/^(%\d+):(.*)/.exec(answer2)??[];if(known=marks,id3!==pane)return}}}var MARKS,FIELDS,rankOf2,textOf,
seeMark,init_tmux_marks=__esm({"../reporter/src/outputs/tmux-marks.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_activity();init_tmux_commands();MARKS="#{?@dirigo_seen,1,}#{s/[^a-z0-9 <>._-]+//:@dirigo_marks}",FIELDS=
["state","source","since","pid","reason"];rankOf2=({state,seen:seen2})=>TAB_ORDER.indexOf(state)+(seen2?TAB_ORDER.length:
0),textOf=mark=>`<${mark.seen?"s":mark.state[0]} ${FIELDS.map(field=>mark[field]).join(" ")}>`;seeMark=(tmux3,pane,source)=>editorOf(
tmux3,pane)(marks=>({marks:marks.map(mark=>mark.source===source&&isOutcome({state:mark.state})?{...mark,seen:!0}:mark)}))}});function withReport(marks,{source,pid:pid2},activity,now){let others=marks.filter(mark2=>mark2.source!==source);if(!activity)
return{marks:others};let{state,reason}=activity,goesOn=isOutcome(activity)?void 0:marks.find(mark2=>mark2.source===source&&
mark2.state===state),mark={state,source,since:goesOn?.since??Math.floor(now/1e3),pid:pid2,reason};return{marks:[...others,
mark],news:goesOn?void 0:mark}}function tmuxOutput(pane,agent,host){let{ask:ask4,stop}=patientTmux(host),edit=editorOf(ask4,
pane),hasMark=!1;return{show(activity){hasMark=activity!==void 0;let now=host.clock.now();return edit(marks=>withReport(
marks,agent,activity,now))},stop,async close(keep){keep!=="outcome"||!hasMark||!agent.pid||await edit(marks=>({marks:marks.
map(mark=>mark.source===agent.source?{...mark,pid:void 0}:mark)}))}}}var init_tmux=__esm({"../reporter/src/outputs/tmux.\
ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_activity();init_tmux_commands();init_tmux_marks()}});async function listClients(tmux3,...first){let server=["display","-p",`notifies ${NOTIFIES}`],printed=await tmux3(batch(
[...first,["list-clients","-F",CLIENT],server])),clients=[...printed.matchAll(/^client (\d+) (\/dev\/[\w/]+) (.*)\|(.*)$/gm)].
map(([,pid2,tty="",term="",panes=""])=>({pid:Number(pid2),tty,term,panes:panes.split(" ")})),notifies=/^notifies 1$/m.test(
printed);return{clients,notifies,printed}}var NOTIFIES,PANES,CLIENT,init_tmux_clients=__esm({"../reporter/src/outputs/tm\
ux-clients.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_tmux_commands();NOTIFIES="#{?@dirigo_f\
ault,,#{?@dirigo_script,#{m/r:^(on|9|777|99)$,#{@dirigo_notify}},}}",PANES="#{W:#{P:#{pane_id} }}",CLIENT=`#{?client_con\
trol_mode,,client #{client_pid} #{client_tty} #{client_termname}|${PANES}}`}});function parseJson(schema,json){try{return schema.safeParse(JSON.parse(json)).data}catch{return}}var init_parse_json=__esm(
{"../reporter/src/parse-json.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});var OUTER_OUTPUTS,outputsOfClient,init_tmux_terminals=__esm({"../reporter/src/outputs/tmux-terminals.ts"(){"use strict";
init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_terminals();OUTER_OUTPUTS=["packet","program-status"],outputsOfClient=
env3=>OUTER_OUTPUTS.filter(name10=>name10==="packet"?announcementOf(env3).asked:!printsUnknownSequences(env3))}});function encode3({activity:{state,reason,message},terminals}){let activity={state,reason,message:message&&[...message].slice(
0,MAX_MESSAGE_CHARS2).join("")};return btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify({activity,terminals}))))}
function decode2(text5){if(!(!/^[A-Za-z0-9+/]+={0,2}$/.test(text5)||text5.length%4>0))return parseJson(sentSchema,new TextDecoder().
decode(Uint8Array.from(atob(text5),char=>char.charCodeAt(0))))}var MAX_MESSAGE_CHARS2,sentSchema,sentOption,storeSent,parseSent,
init_tmux_sent=__esm({"../reporter/src/outputs/tmux-sent.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_mini();init_parse_json();init_tmux_terminals();MAX_MESSAGE_CHARS2=512,sentSchema=object({activity:object(
{state:_enum(STATES),reason:optional(_enum(REASONS)),message:optional(string2())}),terminals:array(object({pid:number2(),
tty:string2(),outputs:array(_enum(OUTER_OUTPUTS))}))});sentOption=(pane,source)=>`@dirigo_sent_${pane.slice(1)}_${source}`,
storeSent=(option,sent)=>sent?["set","-s",option,encode3(sent)]:["set","-squ",option],parseSent=options=>[...options.matchAll(
/^(@dirigo_sent_(\d+)_(\S+)) (\S+)$/gm)].flatMap(([,option="",id3,source="",text5=""])=>{let sent=decode2(text5);return sent?
{option,pane:`%${id3}`,source,text:text5,sent}:[]})}});function tmuxAttachedOutput(pane,agent,host){let{ask:ask4,stop}=patientTmux(host),option=sentOption(pane,agent.source),opened=new Map;
async function open({pid:pid2,tty,term},notifies){let{LC_DIRIGO_ACTIVITY,VTE_VERSION}=await host.attached?.variablesOf(pid2)??
{},env3={...agent.env,TERM:term,LC_DIRIGO_ACTIVITY,VTE_VERSION},outputs=outputsOfClient(env3);host.log(`outputs for ${tty}\
 ${outputs.join(",")}`);let place=opened.size===0?host.place:void 0,wantsBanner=agent.wantsBanner&&!notifies,write=sequences=>host.
attached?.write(tty,sequences),queue=openInBand(outputs,{...agent,env:env3,wantsBanner},{...host,place,write}),entry={terminal:{
pid:pid2,tty,outputs},queue};return opened.set(pid2,entry),entry}let showing=({clients})=>clients.filter(({panes})=>panes.
includes(pane)),pidsOf=listing=>`${showing(listing).map(({pid:pid2})=>pid2)}`;async function note2(activity,listing){let terminals=[];
for(let client of showing(listing))terminals.push((opened.get(client.pid)??await open(client,listing.notifies)).terminal);
let next=await listClients(ask4,storeSent(option,{activity,terminals}));return pidsOf(next)===pidsOf(listing)?next:note2(
activity,next)}return{async show(activity){let listing=activity?await note2(activity,await listClients(ask4)):await listClients(
ask4,["show","-sq",option],storeSent(option,void 0)),noted=parseSent(listing.printed).flatMap(({sent})=>sent.terminals);
for(let client of listing.clients)!opened.has(client.pid)&&noted.some(({pid:pid2})=>pid2===client.pid)&&await open(client,
listing.notifies);for(let[pid2,{queue}]of opened)showing(listing).some(client=>client.pid===pid2)||(listing.clients.some(
client=>client.pid===pid2)&&queue.show(void 0),opened.delete(pid2),queue.close());for(let client of showing(listing))(opened.
get(client.pid)??await open(client,listing.notifies)).queue.show(activity)},stop,async close(keep){await Promise.all([...opened.
values()].map(({queue})=>queue.close(keep)))}}}var init_tmux_attached=__esm({"../reporter/src/outputs/tmux-attached.ts"(){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_in_band();init_tmux_clients();init_tmux_commands();init_tmux_sent();
init_tmux_terminals()}});function tmuxReaderOutput(pane,agent,host,direct){let format=`${IS_READ} #{?#{m:* ${agent.source} *,#{@dirigo_marks}},ma\
rked,}`,{ask:ask4,stop}=patientTmux(host),showsDirectly=!1;return{async show(activity){let answer2=await ask4(["display-\
message","-p","-t",pane,format]).catch(()=>""),isRead=answer2.includes("read");(activity?!isRead:showsDirectly||!isRead&&
answer2.includes("marked"))&&direct.show(activity),showsDirectly=activity!==void 0&&!isRead,isRead&&await host.write(packetOf(
agent,activity))},stop,close:direct.close}}var IS_READ,init_tmux_reader=__esm({"../reporter/src/outputs/tmux-reader.ts"(){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_packet2();init_tmux_commands();IS_READ="#{?pane_pipe,#{\
?@dirigo_piped,read,},}"}});function openOnTab(names,agent,host){let pane=paneOf(agent.env),queues=[];if(names.includes("tmux")&&(pane?queues.push(openQueue(
"tmux",tmuxOutput(pane,agent,host),host)):host.log("tmux skipped: TMUX and TMUX_PANE name no pane")),pane&&!isOverridden(
agent.env))queues.push(openQueue("tmux-attached",tmuxAttachedOutput(pane,agent,host),host));else{let write=sequences=>host.
write(agent.env.TMUX?wrapForTmux(sequences):sequences),inBand=names.filter(name10=>name10!=="tmux"&&name10!=="status");queues.
push(openInBand(inBand,agent,{...host,write}))}return queues}function openOutputs(agent,host,hasTab=!0){let names=chooseOutputs(
agent,host.log),queues=hasTab?openOnTab(names,agent,host):[];names.includes("status")&&host.records&&queues.push(openQueue(
"status",statusOutput(agent,host.records,host,hasTab),host));let direct=joinQueues(queues),pane=paneOf(agent.env);return!agent.
defersToReader||!pane||!hasTab||isOverridden(agent.env)?direct:openQueue("tmux-reader",tmuxReaderOutput(pane,agent,host,
direct),host)}var init_outputs=__esm({"../reporter/src/outputs/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_choose();init_in_band();init_queue();init_status();init_terminals();init_tmux();init_tmux_attached();init_tmux_reader()}});function createSettler(clock2,emit,shown){let wanted=shown,since=0,cancel;function flush(){cancel?.(),cancel=void 0,describe(
wanted)!==describe(shown)&&(shown=wanted,emit(shown))}function propose(activity){let repeated2=describe(activity)===describe(
wanted),holdMs=holdOf(activity),isSameHold=repeated2&&holdMs===holdOf(wanted);wanted=activity,holdMs===0?flush():isSameHold||
(repeated2||(since=clock2.now()),cancel?.(),cancel=clock2.after(Math.max(0,since+holdMs-clock2.now()),flush))}return{propose,
flush}}var holdOf,init_settle=__esm({"../reporter/src/settle.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_activity();holdOf=activity=>activity?.holdMs??(isOutcome(activity)?100:0)}});function createReporter(agent,host,{shown,hasTab,onShow}={}){let outputs=openOutputs(agent,host,hasTab),settler=createSettler(
host.clock,activity=>{host.log(`show ${describe(activity)}`),outputs.show(activity),onShow?.(activity)},shown),latest=shown,
closing;return{report(activity){closing||(latest=activity,settler.propose(activity))},close({keep}={}){return closing||(host.
log(`close ${JSON.stringify({keep})}`),keep==="all"||keep==="outcome"&&isOutcome(latest)?settler.flush():settler.propose(
void 0),closing=outputs.close(keep),closing)}}}function connect(fold2,reporter,log,facts=fold2.initial){return log("begi\
n"),event=>(log(`event ${JSON.stringify(event)}`),facts=fold2.step(facts,event),reporter.report(fold2.activity(facts)),facts)}
var init_reporter=__esm({"../reporter/src/reporter.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_activity();
init_outputs();init_settle()}});function ownersOf(row,table2){if(!row?.tty)return[];let leader=row;for(;leader?.tty===row.tty&&!leader.isLeader;)leader=
table2.get(leader.parent);leader?.tty!==row.tty&&(leader=table2.list().find(({tty,isLeader})=>isLeader&&tty===row.tty));
let owner=leader&&table2.get(leader.parent);return owner?[owner,...owner.isInForeground?ownersOf(owner,table2):[]]:[]}function staleIn(env3,owner){
let isOther=pid2=>Number(pid2)>0&&Number(pid2)!==owner.pid,isInOtherTmux=isOther(env3.TMUX?.split(",").at(-2));return[...isInOtherTmux?
["TMUX","TMUX_PANE"]:[],...isInOtherTmux&&announcementOf(env3).byTmux?["LC_DIRIGO_ACTIVITY"]:[],...isOther(env3.STY?.split(
".")[0])?["STY"]:[],...owner.program.includes("zellij")?[]:["ZELLIJ"],...isSameKind(env3,owner)?[]:TRAITS.filter(name10=>owner.
env?.[name10]===env3[name10])]}function withoutStale(env3,owners){let last=owners?.findIndex(owner=>!isRelay(env3,owner))??
-1,terminal=owners?.[last],stale=terminal?staleIn(env3,terminal):[],without2=names=>Object.fromEntries(Object.entries(env3).
filter(([name10])=>!names.includes(name10)));if(!env3.DIRIGO_RUN)return without2(stale);let run3=owners?.find(({pid:pid2},at)=>`${pid2}`===
env3.DIRIGO_RUN&&(!terminal||at<=last));if(!run3&&(!owners||terminal))return without2([...stale,"DIRIGO_RUN","LC_DIRIGO_\
ACTIVITY"]);let isChosenInside=run3?.env&&env3.DIRIGO_OUTPUTS&&env3.DIRIGO_OUTPUTS!==run3.env.DIRIGO_OUTPUTS;return{...without2(
stale),LC_DIRIGO_ACTIVITY:env3.LC_DIRIGO_ACTIVITY,DIRIGO_OUTPUTS:isChosenInside?env3.DIRIGO_OUTPUTS:"packet"}}var TRAITS,
TERMINAL_VARIABLES,namesTerminal,isSameKind,isRelay,init_own_terminal=__esm({"../reporter/src/own-terminal.ts"(){"use st\
rict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_terminals();TRAITS=["LC_DIRIGO_ACTIVITY","LC_TERMINAL","LC_TER\
MINAL_VERSION","PTYXIS_VERSION","TERM_PROGRAM","TERM_PROGRAM_VERSION","VTE_VERSION","WT_SESSION"],TERMINAL_VARIABLES=[...TRAITS,
"TERM","DIRIGO_OUTPUTS"],namesTerminal=env3=>[...TRAITS,"DIRIGO_RUN","TMUX","STY","ZELLIJ"].some(name10=>env3[name10]);isSameKind=
(env3,owner)=>!owner.env?.TERM||owner.env.TERM===env3.TERM&&owner.env.TERM_PROGRAM===env3.TERM_PROGRAM,isRelay=(env3,owner)=>owner.
isInForeground&&isSameKind(env3,owner)}});function envInTerminal(pid2,env3){if(!namesTerminal(env3))return env3;let row=table.get(pid2),owners=ownersOf(row,table).
map(owner=>({...owner,env:processes.env(owner.pid)}));return withoutStale(env3,row&&!row.tty?void 0:owners)}function ownEnv(){
return own2??=envInTerminal(process.pid,process.env),own2}var rowOf,table,own2,init_own_terminal2=__esm({"../reporter/sr\
c/node/own-terminal.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_own_terminal();init_processes();
rowOf=info=>({...info,isInForeground:info.group===info.foregroundGroup,program:info.argv[0]??""}),table={get(pid2){let info=pid2>
0?processes.get(pid2):void 0;return info&&rowOf(info)},list:()=>processes.list().map(rowOf)}}});var MAX_TIME,text,pid,time2,changeSchema,recordSchema,init_record=__esm({"../reporter/src/record.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_mini();MAX_TIME=864e13,text=optional(string2()),pid=optional(int32().check(_positive())),time2=number2().
check(_gte(0),_lte(MAX_TIME)),changeSchema=object({state:nullable(_enum(STATES)),reason:optional(string2().check(_regex(
/^\w+$/))),since:time2}),recordSchema=object({id:string2(),source:sourceSchema,pid,owner:pid,started:text,boot:text,launcher:pid,
writer:pid,name:text,cwd:text,tty:text,pane:text,socket:text,opened:time2,finished:optional(boolean2()),changes:array(changeSchema).
check(_minLength(1))})}});import{basename}from"node:path";function*ancestorsOf(info){let parent=info&&info.parent>0?processes.get(info.parent):void 0;
parent&&(yield parent,yield*ancestorsOf(parent))}function cwdOf(pid2){try{return pid2===process.pid?process.cwd():processes.
cwd(pid2)}catch{return}}function launcherOf(info){let[parent]=ancestorsOf(info);if(!info||!parent||parent.tty!==info.tty)
return;let[program11="",,...args]=parent.argv;return basename(program11)==="node"&&info.command.endsWith(args.join(" "))?
parent.pid:void 0}function originOf(pid2,agents){let info=processes.get(pid2);return{boot:processes.bootId(),started:processes.
startTimes([pid2]).get(pid2),launcher:launcherOf(info),writer:process.pid,cwd:cwdOf(pid2),tty:info?.tty,isTool:agents.length>
0&&[...ancestorsOf(info)].some(ancestor=>agents.includes(ancestor.pid))}}var init_origin=__esm({"../reporter/src/node/or\
igin.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_processes()}});import{existsSync as existsSync2,lstatSync,mkdirSync,readdirSync as readdirSync2,readFileSync as readFileSync2,renameSync,
rmSync,statSync as statSync2,truncateSync,writeFileSync}from"node:fs";import{homedir}from"node:os";import{join}from"node:path";
import{setImmediate as setImmediate2}from"node:timers/promises";function statusFolder(env3){return space2??=processes.space(),
join(env3.XDG_CACHE_HOME||join(env3.HOME||homedir(),".cache"),`dirigo-status-${space2}`)}function makeStatusFolder(folder){
if(mkdirSync(folder,{recursive:!0,mode:448}),statSync2(folder).uid!==process.getuid?.())throw new Error(`${folder} belon\
gs to another user`)}function readRecord(path){try{let stats=lstatSync(path);return!stats.isFile()||stats.size>MAX_RECORD_BYTES?
void 0:parseJson(recordSchema,readFileSync2(path,"utf8"))}catch{return}}function tidy(folder){let live=[];for(let name10 of readdirSync2(
folder)){let pid2=Number(/^([1-9]\d*)\.(.*\.json|.*\.seen|tmp)$/.exec(name10)?.[1]);if(!pid2)continue;let path=join(folder,
name10),stats=lstatSync(path,{throwIfNoEntry:!1});isAlive(pid2)?live.push(pid2):stats?.isFile()&&Date.now()-stats.mtimeMs>
36e5&&rmSync(path,{force:!0})}return live}function recordsOf(env3){let pathOf3=name10=>join(statusFolder(env3),name10);return{
async open(pid2,mayBeTool){await setImmediate2();let agents=existsSync2(statusFolder(env3))?tidy(statusFolder(env3)):[];
return originOf(pid2??process.pid,mayBeTool?agents:[])},load:name10=>readRecord(pathOf3(name10)),save(name10,text5){let[
path,draft]=[pathOf3(name10),pathOf3(`${process.pid}.tmp`)];if(text5===void 0)return rmSync(path,{force:!0});makeStatusFolder(
statusFolder(env3));try{writeFileSync(draft,text5,{mode:384}),renameSync(draft,path)}catch(error2){throw rmSync(draft,{force:!0}),
existsSync2(path)&&truncateSync(path),error2}}}}var MAX_RECORD_BYTES,space2,init_records=__esm({"../reporter/src/node/re\
cords.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_parse_json();init_record();init_origin();init_processes();
MAX_RECORD_BYTES=64*1024}});import{execFile as execFile2}from"node:child_process";import{hostname}from"node:os";import{promisify}from"node:util";function tmuxOf({
env:env3},log){return async args=>{let options={env:{...env3},timeout:PROGRAM_TIMEOUT_MS,killSignal:"SIGKILL"},{stdout}=await promisify(
execFile2)("tmux",args,options);return log(`write tmux ${args.join(" ")}`),stdout}}function openReporter(found,tty,log,options){
let agent={...found,env:envInTerminal(found.pid??process.pid,found.env)},terminal=tty?openTerminal(tty,log):void 0,write=async sequences=>{
await options?.divert?.(sequences)||await terminal?.write(sequences)},records=options?.unlisted?void 0:recordsOf(agent.env),
host={clock,log,write,tmux:tmuxOf(agent,log),attached:attachedTerminals(log),place:()=>placeOf(agent.pid),records},reporter=createReporter(
agent,host,{...options,hasTab:terminal!==void 0});return{report:reporter.report,async close(how){await new Promise(resolve8=>{
let cancel=clock.after(CLOSE_TIMEOUT_MS,resolve8);reporter.close(how).then(cancel).then(resolve8)}),terminal?.close()}}}
var clock,placeOf,init_open_reporter=__esm({"../reporter/src/node/open-reporter.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_reporter();init_timing();init_attached();init_own_terminal2();init_processes();init_records();init_terminal();clock=
{now:()=>Date.now(),after(ms,call){let timer=setTimeout(call,ms);return()=>clearTimeout(timer)}};placeOf=(pid2=process.pid)=>`${hostname()}\
 ${processes.get(pid2)?.tty}`}});function createSteadyClock(){let lead=Date.now()-performance.now(),[lost,lostBefore]=[0,0];return(at=Date.now())=>{let[before,
now,after]=[performance.now(),Date.now(),performance.now()],step2=lead-(now-before);return lead=now-after,step2>CLOCK_STEP_MS&&
([lost,lostBefore]=[lost+Math.ceil(step2),lost]),at+(at>now+CLOCK_STEP_MS?lostBefore:lost)}}var steady,init_steady=__esm(
{"../reporter/src/node/steady.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_timing();steady=createSteadyClock()}});var init_node=__esm({"../reporter/src/node/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_arguments();
init_attached();init_log();init_open_reporter();init_origin();init_own_terminal2();init_processes();init_records();init_steady();
init_terminal()}});import{basename as basename2}from"node:path";function argumentsOf({argv},program11){let at=basename2(argv[0]??"")==="nod\
e"?argv.findIndex((word2,index)=>index>0&&!word2.startsWith("-")):0;return new RegExp(`^${program11}($|[-.])`).test(basename2(
argv[at]??""))?argv.slice(at+1):void 0}var runningAs,init_running=__esm({"../installer/src/running.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_node();runningAs=({program:program11,modeOf:modeOf10},mode)=>processes.list().filter(info=>{let args=argumentsOf(info,
program11);return args&&modeOf10(args)===mode&&processes.isAlive(info.pid)})}});import{homedir as homedir2}from"node:os";import{isAbsolute,join as join2,resolve,sep}from"node:path";function xdg(name10,fallback){
let value=process.env[name10]??"";return isAbsolute(value)?value:join2(homedir2(),fallback)}function word(text5){let home7=join2(
homedir2(),sep);return text5.startsWith(home7)&&home7!==sep?`~/${quote(text5.slice(home7.length))}`:quote(text5)}var configHome,
dataHome,STORE,homeOf,quote,init_paths=__esm({"../installer/src/paths.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
configHome=()=>xdg("XDG_CONFIG_HOME",".config"),dataHome=()=>xdg("XDG_DATA_HOME",".local/share"),STORE=join2(dataHome(),
"dirigo"),homeOf=(variable,folder)=>resolve(process.env[variable]||join2(homedir2(),folder));quote=text5=>/^[\w@%+=:,./-]+$/.
test(text5)?text5:`'${text5.replaceAll("'","'\\''")}'`}});import{closeSync as closeSync2,existsSync as existsSync3,fstatSync,openSync as openSync2,readdirSync as readdirSync3,readSync,
statSync as statSync3}from"node:fs";import{join as join3}from"node:path";function linesOf(file,end2){if(!existsSync3(file))
return[];let fd2=openSync2(file,"r");try{let from=end2==="first"?0:Math.max(0,fstatSync(fd2).size-SAMPLE_BYTES),sample=Buffer.
alloc(SAMPLE_BYTES);return sample.toString("utf8",0,readSync(fd2,sample,{position:from})).split(`
`).slice(from>0?1:0,-1).map(line=>line.trim()).filter(Boolean)}finally{closeSync2(fd2)}}function unreadableSession(file,lost){
let text5=`Dirigo cannot read the newest session's format: ${word(file)}
Lost: ${lost}.`,how=fix("Update Dirigo, or go back to a version of the CLI that it was tested on.");return fault("unread\
able-session",text5,how)}function diagnoseSession({newest,end:end2,isKnown,lost}){let file=newest();return!file||isKnown(
linesOf(file,end2))?[]:[unreadableSession(file,lost)]}var SAMPLE_BYTES,pathsIn,newestOf,init_sessions=__esm({"../install\
er/src/sessions.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_finding();init_paths();SAMPLE_BYTES=
1024*1024,pathsIn=folder=>statSync3(folder,{throwIfNoEntry:!1})?.isDirectory()?readdirSync3(folder).map(name10=>join3(folder,
name10)):[],newestOf=files2=>files2.filter(existsSync3).map(path=>({path,stat:statSync3(path)})).filter(({stat})=>stat.size>
0).sort((a,b)=>b.stat.mtimeMs-a.stat.mtimeMs)[0]?.path}});import{cpSync,existsSync as existsSync4,lstatSync as lstatSync2,readdirSync as readdirSync4,readFileSync as readFileSync3,
realpathSync,renameSync as renameSync2,rmdirSync,rmSync as rmSync2,statSync as statSync4}from"node:fs";import{join as join4}from"node:path";
function holds(copy,original){let[ours,theirs]=[original,copy].map(path=>statSync4(path,{throwIfNoEntry:!1}));return!ours||
!theirs||ours.isDirectory()!==theirs.isDirectory()?!1:ours.isDirectory()?readdirSync4(original).every(name10=>holds(join4(
copy,name10),join4(original,name10))):((ours.mode^theirs.mode)&OWNER_MAY_RUN)===0&&readFileSync3(original).equals(readFileSync3(
copy))}function eraseIfEmpty(folder){isThere(folder)&&lstatSync2(folder).isDirectory()&&readdirSync4(folder).length===0&&
rmdirSync(folder)}function replace(path,original){let[draft,old]=[`${path}.new`,`${path}.old`],tidy2=()=>[draft,old].forEach(
erase);try{tidy2(),cpSync(original,draft,{recursive:!0,dereference:!0}),isThere(path)&&renameSync2(path,old),renameSync2(
draft,path)}finally{tidy2()}}var OWNER_MAY_RUN,isSame2,isThere,isSamePath,erase,readText,mentions,init_files=__esm({"../\
installer/src/files.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_paths();OWNER_MAY_RUN=64;isSame2=
(one,other)=>holds(one,other)&&holds(other,one),isThere=path=>lstatSync2(path,{throwIfNoEntry:!1})!==void 0,isSamePath=(one,other)=>one===
other||one!=null&&[one,other].every(existsSync4)&&realpathSync(one)===realpathSync(other),erase=path=>rmSync2(path,{recursive:!0,
force:!0});readText=path=>existsSync4(path)?new TextDecoder().decode(readFileSync3(path)):"",mentions=(files2,pattern2)=>files2.
flatMap(file=>readText(file).split(/\r\n?|\n/).flatMap((line,index)=>pattern2.test(line)&&!/^\s*(#|--|\/\/)/.test(line)?
`${word(file)}:${index+1}`:[]))}});import{execFile as execFile3}from"node:child_process";import{accessSync,constants as constants3,statSync as statSync5}from"node:fs";
import{delimiter,resolve as resolve2}from"node:path";import{promisify as promisify2,stripVTControlCharacters}from"node:util";
function isProgram(path){try{return accessSync(path,constants3.X_OK),statSync5(path).isFile()}catch{return!1}}async function ask([
program11="",...args],where={}){let options={...where,timeout:12e4,killSignal:"SIGKILL",maxBuffer:MAX_OUTPUT_BYTES2};try{
let running=promisify2(execFile3)(program11,args,options);return running.child.stdin?.end(),(await running).stdout}catch(error2){
let{killed,stderr:stderr2,stdout,code,signal}=error2,cause=[stderr2,stdout].map((text5="")=>stripVTControlCharacters(text5).
trim()).find(Boolean),how=killed?`took over ${12e4/1e3} s`:`failed: ${cause??code??signal}`;throw new Error(`\`${[program11,
...args].join(" ")}\` ${how}`)}}async function askJson(command3,schema){let printed=await ask(command3);try{return parse(
schema,JSON.parse(printed))}catch{throw new Error(`\`${command3.join(" ")}\` printed a format that this version of Dirigo\
 does not know`)}}function versionOf(program11){let version2=versions.get(program11)??ask([program11,"--version"]).then(
versionIn);return versions.set(program11,version2),version2}var MAX_OUTPUT_BYTES2,findProgram,versionIn,versions,versionOutside,
isOlder,init_programs=__esm({"../installer/src/programs.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_mini();MAX_OUTPUT_BYTES2=16*1024*1024;findProgram=name10=>(process.env.PATH??"").split(delimiter).map(folder=>resolve2(
folder,name10)).find(isProgram);versionIn=text5=>/\d+(\.\d+)+(-[\w.]+)?/.exec(text5)?.[0]??"unknown",versions=new Map;versionOutside=
program11=>ask([program11,"--version"],{cwd:"/"}).then(versionIn,()=>{}),isOlder=(version2,than)=>version2.localeCompare(
than,"en",{numeric:!0})<0}});import{accessSync as accessSync2,constants as constants4,existsSync as existsSync5,realpathSync as realpathSync2,statSync as statSync6}from"node:fs";
import{dirname}from"node:path";function isWritable(path){try{return accessSync2(path,constants4.W_OK),(statSync6(path).mode&
ANYONE_MAY_WRITE)!==0}catch{return!1}}function isReadOnly(path){if(!existsSync5(path))return isReadOnly(dirname(path));let real=realpathSync2(
path);return!isWritable(real)||statSync6(real).isFile()&&!isWritable(dirname(real))}var ANYONE_MAY_WRITE,addByHand,init_read_only=__esm(
{"../installer/src/read-only.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_paths();ANYONE_MAY_WRITE=
146;addByHand=(file,lines)=>new Error([`${word(file)} is read-only. Merge this into it by hand, then run setup again:`,...lines.
map(line=>`  ${line}`)].join(`
`))}});import{homedir as homedir3}from"node:os";import{delimiter as delimiter2,dirname as dirname2}from"node:path";async function runIn(cwd,words){
nodeOutside??=versionOutside("node");let PATH=await nodeOutside?process.env.PATH:`${STORE}${delimiter2}${process.env.PATH}`;
await ask(words,{cwd,env:{...process.env,PATH}})}function deletionsWithFolder(folder,paths){let steps=deletions(...paths),
tidy2={text:`delete ${word(folder)} if it is empty`,run:()=>eraseIfEmpty(folder)};return steps.length>0&&!isReadOnly(dirname2(
folder))?[...steps,tidy2]:steps}var nodeOutside,command,commandInStore,remark,deletion,deletions,init_step=__esm({"../in\
staller/src/step.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_files();init_paths();init_programs();
init_read_only();command=(...words)=>({text:words.map(word).join(" "),run:()=>runIn(homedir3(),words)}),commandInStore=(...words)=>({
text:`cd ${word(STORE)} && ${words.map(word).join(" ")}`,run:()=>runIn(STORE,words)}),remark=text5=>({text:text5,run:()=>text5}),
deletion=path=>isReadOnly(dirname2(path))?remark(`${word(path)} is in a read-only folder. Take it out by hand.`):{text:`\
delete ${word(path)}`,run:()=>erase(path)},deletions=(...paths)=>paths.filter(isThere).map(deletion)}});import{lstatSync as lstatSync3}from"node:fs";import{homedir as homedir4,hostname as hostname2}from"node:os";import{basename as basename3,
join as join5}from"node:path";function stateDeletions(name10,others){let prefix=`dirigo-${name10}-`,isOurs2=entry=>entry.
startsWith(prefix)&&isPlace(entry.slice(prefix.length))||others?.test(entry);return[...new Set(stateBases())].flatMap(pathsIn).
filter(path=>isOurs2(basename3(path))&&isOwn(path)).map(deletion)}function diagnoseHiddenVariables(cli2,how){let isHidden=pid2=>Object.
keys(processes.env(pid2)??{gone:""}).length===0,ttys=new Set(runningAs(cli2,"interactive").flatMap(({pid:pid2,tty})=>tty&&
isHidden(pid2)?tty:[]));if(ttys.size===0||runningAs(cli2,"daemon").length===0)return[];let text5=`The system hides the v\
ariables of ${cli2.program} in ${[...ttys].join(", ")}. A tab like this gets no mark while it shares a daemon.`;return[fault(
"hidden-variables",text5,how)]}var stateBases,isOwn,isPlace,init_follower=__esm({"../installer/src/follower.ts"(){"use s\
trict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();init_finding();init_running();init_sessions();init_step();
stateBases=({XDG_RUNTIME_DIR,XDG_STATE_HOME,XDG_CACHE_HOME}=process.env)=>[...XDG_RUNTIME_DIR&&isOwn(XDG_RUNTIME_DIR)?[XDG_RUNTIME_DIR]:
[],XDG_STATE_HOME||join5(homedir4(),".local/state"),XDG_CACHE_HOME||join5(homedir4(),".cache")],isOwn=path=>lstatSync3(path,
{throwIfNoEntry:!1})?.uid===process.getuid?.(),isPlace=text5=>/^([\da-f]{8}-\d+|local)$/.test(text5)||text5===hostname2()}});import{existsSync as existsSync6,lstatSync as lstatSync4,renameSync as renameSync3,symlinkSync}from"node:fs";import{join as join6}from"node:path";
function ownNode(path=process.execPath){let lasting=path.replace(/\/Cellar\/([^/]+)\/[^/]+\//,"/opt/$1/");return existsSync6(
lasting)?lasting:path}function rememberNode(){let draft=`${NODE_LINK}.${process.pid}`;symlinkSync(ownNode(),draft),renameSync3(
draft,NODE_LINK)}var OLDEST_NODE,NODE_LINK,isNewEnough,init_remembered_node=__esm({"../installer/src/remembered-node.ts"(){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_paths();OLDEST_NODE=20,NODE_LINK=join6(STORE,"node"),isNewEnough=
version2=>Number.parseInt(version2,10)>=OLDEST_NODE}});import{dirname as dirname3,join as join7}from"node:path";import{fileURLToPath}from"node:url";function commandOnPath(){let found=findProgram(
"dirigo");return found?.includes("node_modules/.bin/")?void 0:found}var SOURCE,SCRIPT,STORED_SCRIPT,dirigo,init_store=__esm(
{"../installer/src/store.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_files();init_paths();init_programs();
SOURCE=dirname3(dirname3(fileURLToPath(import.meta.url))),SCRIPT=join7(SOURCE,"bin/dirigo.js"),STORED_SCRIPT=join7(STORE,
"bin/dirigo.js");dirigo=(script2=SCRIPT)=>[script2,SCRIPT].some(path=>isSamePath(commandOnPath(),path))?"dirigo":word(script2)}});async function diagnoseNode(){if(isSamePath(NODE_LINK,process.execPath))return[];let version2=await versionOutside(NODE_LINK)??
await versionOutside("node");if(version2&&isNewEnough(version2))return[];let text5=`The plugin needs Node ${OLDEST_NODE}\
 or later, and would find ${version2??"none that works outside this folder"}.`;return[fault("no-node",text5,fix(`Have it\
 use Node ${process.versions.node}:`,`${dirigo()} setup`))]}var nodeSteps,init_node2=__esm({"../installer/src/node.ts"(){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_files();init_finding();init_paths();init_programs();init_remembered_node();
init_store();nodeSteps=()=>isSamePath(NODE_LINK,ownNode())?[]:[{text:`remember Node ${process.versions.node} at ${word(ownNode())}`,
run:rememberNode}]}});function stripJsonComments(jsonString,{whitespace=!0,trailingCommas=!1}={}){if(typeof jsonString!="string")throw new TypeError(
`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);let strip=whitespace?stripWithWhitespace:
stripWithoutWhitespace,isInsideString=!1,isInsideComment=!1,offset=0,buffer="",result="",commaIndex=-1;for(let index=0;index<
jsonString.length;index++){let currentCharacter=jsonString[index],nextCharacter=jsonString[index+1];!isInsideComment&&currentCharacter===
'"'&&(isEscaped(jsonString,index)||(isInsideString=!isInsideString)),!isInsideString&&(!isInsideComment&&currentCharacter===
"/"&&(nextCharacter==="/"||nextCharacter==="*")?(buffer+=jsonString.slice(offset,index),offset=index,isInsideComment=nextCharacter===
"/"?singleComment:multiComment,index++):isInsideComment===singleComment&&(currentCharacter===`
`||currentCharacter==="\r")?(isInsideComment=!1,buffer+=strip(jsonString,offset,index),offset=index):isInsideComment===multiComment&&
currentCharacter==="*"&&nextCharacter==="/"?(index++,isInsideComment=!1,buffer+=strip(jsonString,offset,index+1),offset=
index+1):trailingCommas&&!isInsideComment&&(commaIndex!==-1?currentCharacter==="}"||currentCharacter==="]"?(buffer+=jsonString.
slice(offset,index),result+=strip(buffer,0,1)+buffer.slice(1),buffer="",offset=index,commaIndex=-1):currentCharacter!=="\
 "&&currentCharacter!=="	"&&currentCharacter!=="\r"&&currentCharacter!==`
`&&(buffer+=jsonString.slice(offset,index),offset=index,commaIndex=-1):currentCharacter===","&&(result+=buffer+jsonString.
slice(offset,index),buffer="",offset=index,commaIndex=index)))}let remaining=isInsideComment===singleComment?strip(jsonString,
offset):jsonString.slice(offset);return result+buffer+remaining}var singleComment,multiComment,stripWithoutWhitespace,stripWithWhitespace,
isEscaped,init_strip_json_comments=__esm({"../../node_modules/.pnpm/strip-json-comments@5.1.0/node_modules/strip-json-co\
mments/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();singleComment=Symbol("singleComment"),multiComment=Symbol(
"multiComment"),stripWithoutWhitespace=()=>"",stripWithWhitespace=(string3,start2,end2)=>string3.slice(start2,end2).replaceAll(
/[^\t\n\r ]/g," "),isEscaped=(jsonString,quotePosition)=>{let index=quotePosition-1,backslashCount=0;for(;jsonString[index]===
"\\";)index-=1,backslashCount+=1;return!!(backslashCount%2)}}});function settingIn(file,key,parse4=parseJsonc){try{return key.split(".").reduce((table2,name10)=>Object(table2)[name10],
parse4(readText(file)))}catch{return}}var parseJsonc,isListWith,init_settings=__esm({"../installer/src/settings.ts"(){"u\
se strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_strip_json_comments();init_files();parseJsonc=text5=>JSON.
parse(stripJsonComments(text5,{trailingCommas:!0}));isListWith=(value,item)=>Array.isArray(value)&&value.includes(item)}});import{join as join8}from"node:path";function diagnoseSetting({files:files2,key,parse:parse4,isJoined,judge:judge2}){let having=files2().
filter(file=>settingIn(file,key,parse4)!==void 0);return(isJoined?having:having.slice(0,1)).flatMap(file=>judge2(settingIn(
file,key,parse4),file)||[])}async function diagnoseNodeOf({program:program11},needsNode){let findings=needsNode?await diagnoseNode():
[];return findings.length===0||typeof needsNode!="object"||isOlder(await versionOf(program11),needsNode.before)?findings:
[]}var hooksOff,runSetup,offSwitch,managedHooksOnly,offList,projectSettingsIn,policyFile,doctorOf,init_checks3=__esm({".\
./installer/src/checks.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_finding();init_follower();
init_node2();init_paths();init_programs();init_sessions();init_settings();init_store();hooksOff=(text5,how)=>fault("hook\
s-disabled",text5,how),runSetup=({name:name10},text5="Run:")=>fix(text5,`${dirigo()} setup ${name10}`),offSwitch=(key,files2)=>({
files:files2,key,judge:(value,file)=>value===!0&&hooksOff("Hooks are turned off.",fix(`Take "${key}" out of ${word(file)}\
.`))}),managedHooksOnly=files2=>({files:files2,key:"allowManagedHooksOnly",judge:(value,file)=>value===!0&&hooksOff("A p\
olicy turns off the plugin's hooks.",fix(`Ask who manages this machine about "allowManagedHooksOnly" in ${word(file)}.`))}),
offList=(where,what,how)=>({...where,judge:(names,file)=>isListWith(names,"dirigo")&&hooksOff(`${word(file)} turns off ${what}\
.`,how)}),projectSettingsIn=folder=>["settings.local.json","settings.json"].map(name10=>join8(process.cwd(),folder,name10)),
policyFile=(macOS,linux,name10)=>process.platform==="darwin"?join8("/Library/Application Support",macOS,name10):join8("/\
etc",linux,name10);doctorOf=(cli2,{settings:settings5=[],needsNode,withoutDaemon,sessions=[],quirks=[]})=>async()=>[...settings5.
flatMap(diagnoseSetting),...await diagnoseNodeOf(cli2,needsNode),...withoutDaemon?diagnoseHiddenVariables(cli2,withoutDaemon):
[],...sessions.flatMap(diagnoseSession),...(await Promise.all(quirks.map(check=>check()))).flat()]}});var init_cli=__esm({"../installer/src/cli.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function marketplaceOf(program11,{add:add2=command(program11,"plugin","marketplace","add",STORE),install:install5=command(
program11,"plugin","install",PLUGIN_ID),remove:remove3=command(program11,"plugin","marketplace","remove","dirigo")}={}){
let removeSteps=({marketplace:marketplace2})=>marketplace2?[remove3]:[];return{removeSteps,installSteps:now=>[...isSamePath(
now.marketplace?.path,STORE)?[]:[...removeSteps(now),add2],install5]}}function listingIn(file,parse4){try{let{extraKnownMarketplaces,
enabledPlugins}=parse(Settings,parse4(readText(file).trim()||"{}"));return{marketplace:extraKnownMarketplaces?.dirigo?.source,
enabled:enabledPlugins?.[PLUGIN_ID]}}catch{return}}var PLUGIN_ID,isDeclared,Settings,declareByHand,init_marketplace=__esm(
{"../installer/src/marketplace.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mini();init_files();
init_paths();init_read_only();init_step();PLUGIN_ID="dirigo@dirigo",isDeclared=({marketplace:marketplace2,enabled})=>enabled===
!0&&isSamePath(marketplace2?.path,STORE);Settings=object({disableAllHooks:optional(boolean2()),allowManagedHooksOnly:optional(
boolean2()),enabledPlugins:optional(object({[PLUGIN_ID]:optional(boolean2())})),extraKnownMarketplaces:optional(object({
dirigo:optional(object({source:object({path:optional(string2())})}))}))});declareByHand=file=>addByHand(file,[`"extraKno\
wnMarketplaces": ${JSON.stringify({dirigo:{source:{source:"directory",path:STORE}}})},`,`"enabledPlugins": ${JSON.stringify(
{[PLUGIN_ID]:!0})}`])}});import{join as join9}from"node:path";function installerOf({name:name10},facts){let{home:home7,trace,leftovers=[],addsFiles,
follower,missesRemovedHooks}=facts;return{removesByCommand:!0,missesRemovedHooks,trace(){let path=join9(home7(),trace.path);
return(trace.text?readText(path).includes(trace.text):isThere(path))?path:void 0},async plugin(){let found=await facts.find();
if(!found)return;let{version:version2,folder,from,needsSetup,enabled=!0,error:error2}=found;return{version:version2??void 0,
current:folder!==void 0&&(addsFiles?holds:isSame2)(folder,pluginFolder(SOURCE,name10)),bySetup:!needsSetup&&[STORE,pluginFolder(
STORE,name10)].some(stored=>isSamePath(from,stored)),enabled,error:error2}},installSteps:async()=>facts.install(),removeSteps:async()=>[
...await facts.uninstall(),...deletions(...leftovers.map(path=>join9(home7(),path))),...follower?stateDeletions(name10,follower.
owns):[]]}}var pluginFolder,takeOutByHand,init_plugin=__esm({"../installer/src/plugin.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_files();init_follower();init_paths();init_step();init_store();pluginFolder=(root,name10)=>join9(root,"marketplace",
name10);takeOutByHand=file=>remark(`${word(file)} is read-only. Take out the entries that name dirigo by hand.`)}});import{constants as constants5,copyFileSync,existsSync as existsSync7,readdirSync as readdirSync5}from"node:fs";import{basename as basename4,
dirname as dirname4}from"node:path";function numbersOf(file){let first=basename4(nameOf2(file,1));return(existsSync7(dirname4(
file))?readdirSync5(dirname4(file)):[]).filter(name10=>name10.startsWith(first)&&/^(\.[1-9]\d*)?$/.test(name10.slice(first.
length))).map(name10=>Number(name10.slice(first.length+1)||1)).sort((a,b)=>a-b)}var SUFFIX,nameOf2,copiesOf,nextCopyOf,makeCopy,
init_copies=__esm({"../installer/src/copies.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();SUFFIX=".b\
efore-dirigo",nameOf2=(file,number3)=>`${file}${SUFFIX}${number3>1?`.${number3}`:""}`;copiesOf=file=>numbersOf(file).map(
number3=>nameOf2(file,number3)),nextCopyOf=file=>nameOf2(file,(numbersOf(file).at(-1)??0)+1),makeCopy=file=>copyFileSync(
file,nextCopyOf(file),constants5.COPYFILE_EXCL)}});import{existsSync as existsSync8,lstatSync as lstatSync5,mkdirSync as mkdirSync2,readFileSync as readFileSync4,realpathSync as realpathSync3,
truncateSync as truncateSync2,writeFileSync as writeFileSync2}from"node:fs";import{homedir as homedir5}from"node:os";import{
dirname as dirname5,join as join10,relative}from"node:path";function isLinked(path){if(!isThere(path))return isLinked(dirname5(
path));let stat=lstatSync5(path);if(path!==homedir5()&&(stat.isSymbolicLink()||stat.isFile()&&stat.nlink>1))return!0;let inHome2=relative(
homedir5(),path);return!inHome2.startsWith("..")&&realpathSync3(path)!==join10(realpathSync3(homedir5()),inHome2)}function whyNotOurs(file){
return isLinked(file)?"is linked from elsewhere":isReadOnly(file)?"is read-only":void 0}function whyCannotAddTo(file){let why=whyNotOurs(
file);if(why)return why;let bytes=bytesOf(file);return bytes.includes("\0")?"is not plain text":/\\\r?\n?$/.test(bytes)?
"ends in a line that goes on":void 0}function addLinesStep(file,lines){let isCopied=own3=>own3===""&&bytesOf(file)!==""||
copiesOf(file).some(copy=>withLastLineEnded(bytesOf(copy))===own3);function run3(){let before=bytesOf(file),copy=existsSync8(
file)&&!isCopied(withoutOurs(withLastLineEnded(before)))&&nextCopyOf(file);copy&&makeCopy(file),mkdirSync2(dirname5(file),
{recursive:!0});let added=lines.map(line=>`${line} ${MARK}${lineEndOf(before)}`).join("");return writeFileSync2(file,withLastLineEnded(
before).slice(before.length)+added,{flag:"a"}),copy?`The file as it was is in ${word(copy)}.`:void 0}return{text:`add to\
 ${word(file)}`,run:run3}}function takeLinesOutSteps(file){if(!existsSync8(file)||whyNotOurs(file)||withoutOurs(bytesOf(
file))===bytesOf(file))return[];function run3(){let own3=withoutOurs(bytesOf(file)),copies2=copiesOf(file),original=copies2.
map(bytesOf).findLast(bytes=>withLastLineEnded(bytes)===own3)??own3;own3===""&&copies2.length===0?erase(file):rewrite(file,
original);let lines=new Set(original.split(/\r?\n/)),hasAllOf2=copy=>withoutOurs(bytesOf(copy)).split(/\r?\n/).every(line=>!line||
lines.has(line));for(let copy of copies2.filter(hasAllOf2))erase(copy);return copiesOf(file).map(copy=>`${word(copy)} is\
 kept, because it has lines that the file lacks.`).join(`
`)||void 0}return[{text:`take Dirigo's lines out of ${word(file)}`,run:run3}]}function rewrite(file,bytes){writeFileSync2(
file,bytes,{encoding:"latin1",flag:"r+"}),truncateSync2(file,bytes.length)}var MARK,isMarked,bytesOf,lineEndOf,withLastLineEnded,
withoutOurs,init_rc_file=__esm({"../installer/src/rc-file.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_copies();init_files();init_paths();init_read_only();MARK="# added by dirigo setup",isMarked=line=>/^[^\s#]/.test(line)&&
line.trimEnd().endsWith(` ${MARK}`),bytesOf=file=>existsSync8(file)?readFileSync4(file,"latin1"):"",lineEndOf=bytes=>/\r?\n/.
exec(bytes)?.[0]??`
`,withLastLineEnded=bytes=>/(^|\n)$/.test(bytes)?bytes:bytes+lineEndOf(bytes),withoutOurs=bytes=>bytes.split(/(?<=\n)/).
filter(line=>!isMarked(line)).join("")}});import{isDeepStrictEqual}from"node:util";function contentOf(text5,parse4){let listsDirigo=!1;function withoutEntry(value){
if(Array.isArray(value)){let others=value.filter(item=>typeof item!="string"||!ENTRY.test(item));return listsDirigo||=others.
length<value.length,others.length>0?others:void 0}if(!isTable(value))return value;listsDirigo||=Object.keys(value).some(
key=>ENTRY_KEY.test(key));let table2=mapTable(value,(inner,key)=>ENTRY_KEY.test(key)?void 0:withoutEntry(inner));return Object.
keys(table2).length>0?table2:void 0}let parsed=text5.trim()?parse4(text5):{},values=isTable(parsed)?mapTable(parsed,(value,key)=>PLUGINS_KEY.
test(key)?withoutEntry(value):value):parsed,comments=[...text5.matchAll(STRING_OR_COMMENT)].flatMap(([,comment])=>comment?.
trim()??[]);return{values,comments,listsDirigo}}function hasValues(whole,part){return Array.isArray(whole)&&Array.isArray(
part)?part.every(item=>whole.some(other=>isDeepStrictEqual(item,other))):!isTable(whole)||!isTable(part)?isDeepStrictEqual(
whole,part):Object.entries(part).every(([key,value])=>hasValues(whole[key],value))}var ENTRY,ENTRY_KEY,PLUGINS_KEY,STRING_OR_COMMENT,
isTable,mapTable,countIn,hasCommentsOf,hasAllOf,hasSameValues,isEmpty,init_settings_content=__esm({"../installer/src/set\
tings-content.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();ENTRY=/^(.*\/plugins\/)?dirigo$/,ENTRY_KEY=
/^dirigo(@dirigo)?$/,PLUGINS_KEY=/^plugins?$|Plugins$|Marketplaces$/,STRING_OR_COMMENT=/"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|((?:#|\/\/)[^\n]*|\/\*.*?\*\/)/gs,
isTable=value=>typeof value=="object"&&value!==null&&!(value instanceof Date)&&!Array.isArray(value);mapTable=(table2,change)=>Object.
fromEntries(Object.entries(table2).map(([key,value])=>[key,change(value,key)]).filter(([,value])=>value!==void 0));countIn=
(comments,comment)=>comments.filter(other=>other===comment).length,hasCommentsOf=(whole,part)=>part.comments.every(comment=>countIn(
whole.comments,comment)>=countIn(part.comments,comment)),hasAllOf=(whole,part)=>hasValues(whole.values,part.values)&&hasCommentsOf(
whole,part),hasSameValues=(one,other)=>isDeepStrictEqual(one.values,other.values),isEmpty=({values,comments})=>isDeepStrictEqual(
values,{})&&comments.length===0}});import{existsSync as existsSync9,lstatSync as lstatSync6,readFileSync as readFileSync5,writeFileSync as writeFileSync3}from"node:fs";
function settingsFile(file,parse4,{entryInstalls=!1}={}){function read2(path){try{return contentOf(readText(path),parse4)}catch{
return}}let hasEntry=()=>read2(file)?.listsDirigo??!1;function covers(path,other){let[whole,part]=[read2(path),read2(other)];
return whole&&part?hasAllOf(whole,part):readText(path)===readText(other)}function isOnlyOurs(){let content=read2(file);return content?.
listsDirigo===!0&&isEmpty(content)&&lstatSync6(file).isFile()}function bestCopy(){let now=read2(file);return!now||!existsSync9(
file)?void 0:copiesOf(file).flatMap(path=>{let copy=read2(path);return entryInstalls&&copy?.listsDirigo?[]:copy&&hasSameValues(
copy,now)&&hasCommentsOf(copy,now)?{path,...copy}:[]}).sort((a,b)=>b.comments.length-a.comments.length)[0]?.path}let canPutBack=()=>!isReadOnly(
file)&&(bestCopy()!==void 0||isOnlyOurs());function putBack(){if(canPutBack()){let copy=bestCopy();copy?writeFileSync3(file,
readFileSync5(copy)):erase(file)}for(let copy of copiesOf(file))existsSync9(file)&&covers(file,copy)&&erase(copy);return[
...hasEntry()?[`${word(file)} still lists dirigo, which does no harm. Take it out if you like.`]:[],...copiesOf(file).map(
copy=>`${word(copy)} is kept, because it has comments or settings that the file lacks.`)].join(`
`)||void 0}return{hasEntry,setAsideSteps(){return!existsSync9(file)||isReadOnly(file)||canPutBack()?[]:[{text:`copy ${word(
file)} to ${word(nextCopyOf(file))}`,run:()=>makeCopy(file)}]},putBackSteps(hasPlugin){return(hasPlugin?existsSync9(file)||
copiesOf(file).length>0:canPutBack())?[{text:`put back ${word(file)}`,run:putBack}]:[]}}}var init_settings_file=__esm({"\
../installer/src/settings-file.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_copies();init_files();
init_paths();init_read_only();init_settings_content()}});var init_src2=__esm({"../installer/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_checks3();
init_cli();init_files();init_finding();init_follower();init_marketplace();init_node2();init_paths();init_plugin();init_programs();
init_rc_file();init_read_only();init_remembered_node();init_running();init_sessions();init_settings();init_settings_file();
init_step();init_store()}});function publicOf({id:id3,source,state,reason,since,seen:seen2,name:name10,branch,pid:pid2,cwd,tty,pane}){return{id:id3,
source,state,reason,since:new Date(since).toISOString(),seen:seen2,name:name10,branch,pid:pid2,cwd,tty,pane}}var LIST_ORDER,
hasOutcome,needsUser,rankOf3,compareAgents,seenLast,countsOf,historyOf,init_agent=__esm({"../agents/src/agent.ts"(){"use\
 strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();LIST_ORDER=["waiting","failed","running","completed","interrupte\
d"],hasOutcome=({state})=>state!==null&&state!=="running"&&state!=="waiting",needsUser=agent=>agent.state==="waiting"||hasOutcome(
agent)&&!agent.seen,rankOf3=({state})=>state?LIST_ORDER.indexOf(state):LIST_ORDER.length,compareAgents=(a,b)=>rankOf3(a)-
rankOf3(b)||a.since-b.since||+(a.id>b.id)-+(a.id<b.id),seenLast=agents=>agents.toSorted((a,b)=>+!!a.seen-+!!b.seen),countsOf=
agents=>LIST_ORDER.map(state=>[state,agents.filter(agent=>agent.state===state&&!agent.seen).length]).filter(([,count])=>count>
0),historyOf=(file,{changes,...record2})=>changes.map(change=>({...record2,...change,file}))}});import{homedir as homedir6}from"node:os";function shortFolder(path){let home7=process.env.HOME||homedir6();return`${path}\
/`.startsWith(`${home7}/`)?`~${path.slice(home7.length)}`:path}function ageOf(ms){let seconds=Math.max(0,ms/1e3),[unit,length]=UNITS.
find(([,length2])=>seconds>=length2)??["s",1];return`${Math.floor(seconds/length)}${unit}`}var plain,UNITS,init_text=__esm(
{"../agents/src/text.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();plain=text5=>text5.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
"?");UNITS=Object.entries({d:86400,h:3600,m:60})}});function bannerOf(agent){let{source,state,place,name:name10,branch,cwd}=agent,work2=[branch,cwd&&shortFolder(cwd)].filter(
Boolean).join(", ");return{title:plain(`${source} ${(state&&EVENTS[state])??state}${place?` in ${place}`:""}`),body:plain(
name10&&work2?`${name10} (${work2})`:name10??work2)}}var EVENTS,deservesBanner,init_banner=__esm({"../agents/src/banner.\
ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_text();EVENTS={waiting:"is waiting",failed:"faile\
d",completed:"completed"},deservesBanner=({state},before)=>state!==null&&state in EVENTS&&!(state==="waiting"&&before?.state===
"waiting")}});import{execFile as execFile4}from"node:child_process";var ask2,init_program=__esm({"../agents/src/program.ts"(){"use str\
ict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();ask2=(program11,args,env3={},timeout=2e3)=>new Promise(resolve8=>{let PATH=[
process.env.PATH,env3.PATH].filter(Boolean).join(":"),options={env:{...process.env,...env3,PATH},timeout,killSignal:"SIG\
KILL"};execFile4(program11,args,options,(error2,stdout)=>resolve8(error2?void 0:stdout))})}});import{readFileSync as readFileSync6,statSync as statSync7}from"node:fs";import{dirname as dirname6,join as join11,resolve as resolve3}from"node:path";
function headOf(folder){let dotGit=join11(folder,".git"),stats=statSync7(dotGit,{throwIfNoEntry:!1});if(!stats)return folder===
dirname6(folder)?"":headOf(dirname6(folder));let named6=stats.isFile()?/^gitdir: (.*)/.exec(readFileSync6(dotGit,"utf8"))?.[1]:
void 0;return readFileSync6(join11(resolve3(folder,named6??".git"),"HEAD"),"utf8")}async function branchOf(folder){try{let branch=/^ref: refs\/heads\/(.+)/.
exec(headOf(folder))?.[1];return branch!==".invalid"?branch:(await ask2("git",["-C",folder,"branch","--show-current"]))?.
trim()||void 0}catch{return}}var init_branch=__esm({"../agents/src/branch.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_program()}});function parse2(value=""){if(!value.trim())return SHAPES;if(value.trim()==="emoji")return EMOJI;let marks=value.split(",").
map(mark=>plain(mark.trim()));if(!(marks.length!==STATES.length||marks.includes("")))return Object.fromEntries(GIVEN.map(
(state,index)=>[state,marks[index]]))}var SHAPES,EMOJI,GIVEN,marksOf2,marksProblem,init_marks=__esm({"../agents/src/mark\
s.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src();init_text();SHAPES={running:"\u25CF",waiting:"\
\u25C6",completed:"\u2713",failed:"\u2717",interrupted:"\u25A0"},EMOJI={running:"\u{1F535}",waiting:"\u{1F536}",completed:"\
\u2705",failed:"\u274C",interrupted:"\u2B1C"},GIVEN=["running","waiting","completed","failed","interrupted"];marksOf2=(env3=process.
env)=>parse2(env3.DIRIGO_MARKS)??SHAPES,marksProblem=(env3=process.env)=>parse2(env3.DIRIGO_MARKS)?void 0:`DIRIGO_MARKS \
must be "emoji", or five marks with commas between them, for ${GIVEN.join(", ")}.`}});function nameOf3(title9){let mark=Object.values(marksOf2()).find(text5=>title9.startsWith(`${text5} `))??"",name10=title9.
slice(mark.length,MAX_NAME*2).trim().replace(ACTIVITY,"");for(;PREFIX.test(name10);)name10=name10.replace(PREFIX,"");return[
...name10].slice(0,MAX_NAME).join("")||void 0}function namedRecords(env3){let store=recordsOf(env3),saved=new Map,name10,
write=(file,text5)=>store.save(file,JSON.stringify({...JSON.parse(text5),name:name10}));return{...store,save(file,text5){
return text5===void 0?saved.delete(file):saved.set(file,text5),text5===void 0?store.save(file,text5):write(file,text5)},
setTitle(title9){if(nameOf3(title9)!==name10){name10=nameOf3(title9);try{for(let[file,text5]of saved)write(file,text5)}catch{}}}}}
var MAX_NAME,PREFIX,ACTIVITY,init_name=__esm({"../agents/src/name.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_node();init_marks();MAX_NAME=200,PREFIX=/^(?:[\p{So}\p{Sm}·•*!|:.\-\s]|\uFE0F|\[ *[!.]? *\]|Action Required|\[(?:running|waiting|completed|failed|interrupted)\])+?(?:\s+|$)/u,
ACTIVITY=/(?<=(?:^| )[\u2800-\u28FF] - ).*? - (?=(?:.* - )?grok$)/}});var init_tmux_exports=__esm({"../reporter/src/outputs/tmux-exports.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_tmux_marks()}});var init_src3=__esm({"../reporter/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_activity();
init_choose();init_terminals();init_tmux_exports();init_parse_json();init_reporter();init_settle()}});import{connect as connect2}from"node:net";function command2({env:env3},cmd,payload){let path=/^unix:(.+)/.exec(env3.KITTY_LISTEN_ON??
"")?.[1]?.replace(/^@/,"\0");return new Promise(resolve8=>{if(!path)return resolve8(void 0);let reply2="",socket=connect2(
path).setEncoding("utf8");socket.setTimeout(2e3,()=>socket.destroy()).on("data",text5=>{reply2+=text5,reply2.endsWith(END)&&
socket.destroy()}).on("error",()=>{}).on("close",()=>resolve8(parseJson(replySchema,reply2.slice(START.length,-END.length)))).
write(START+JSON.stringify({cmd,version:VERSION2,payload})+END)})}async function windowOf(tab){return(parseJson(listSchema,
(await command2(tab,"ls",{}))?.data??"")??[]).flatMap(({tabs:tabs2})=>tabs2.flatMap(({windows})=>windows)).find(({pid:pid2})=>tab.
pids.includes(pid2))}var START,END,VERSION2,replySchema,windowSchema,listSchema,kitty,init_kitty=__esm({"../agents/src/t\
erminals/kitty.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_mini();[START,END]=["\x1B\
P@kitty-cmd","\x1B\\"],VERSION2=[0,14,2],replySchema=object({ok:boolean2(),data:optional(string2())}),windowSchema=object(
{id:number2(),pid:number2(),title:string2()}),listSchema=array(object({tabs:array(object({windows:array(windowSchema)}))}));
kitty={placeOf:({env:env3})=>env3.KITTY_WINDOW_ID&&`kitty ${env3.KITTY_WINDOW_ID}`,titleOf:async tab=>(await windowOf(tab))?.
title,async focus(tab){let window=await windowOf(tab);return window&&(await command2(tab,"focus-window",{match:`id:${window.
id}`}))?.ok?"tab":void 0},advice:'To let Dirigo go there, set "allow_remote_control socket-only" and "listen_on" in kitt\
y.conf.'}}});async function tell(application,body,argument){let script2=`on run argv
tell application id "${application}"
${body}
end tell
end run`,answer2=(await ask2("osascript",["-e",script2,"--",argument],{},3e4))?.trim();return answer2==="tab"||answer2===
"window"?answer2:void 0}var advice,named2,ITERM,iterm,TERMINAL,appleTerminal,GHOSTTY,ghostty,init_macos=__esm({"../agent\
s/src/terminals/macos.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_program();advice="Allow thi\
s in System Settings, Privacy & Security, Automation.";named2=(program11,name10)=>tab=>tab.env.TERM_PROGRAM===program11?
`${name10} ${tab.tty.replace("/dev/","")}`:void 0,ITERM=`repeat with aWindow in windows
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
end repeat`,iterm={placeOf({env:env3}){let[,window,tab]=/^w(\d+)t(\d+)/.exec(env3.ITERM_SESSION_ID??"")??[];return tab&&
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
return "window"`,ghostty={placeOf:named2("ghostty","Ghostty"),focus:({tty})=>tell("com.mitchellh.ghostty",GHOSTTY,tty)}}});function clientOf({env:env3,holder}){let clients=processes.list().filter(({argv:[program11=""],tty})=>tty&&/(^|\/)screen$/.
test(program11)),server=holder&&processes.get(holder.pid),open=(server&&processes.openFiles([server.pid]).get(server.pid))??
[],names=[env3.STY,...env3.STY?.split(/\.(.*)/)??[]];return(clients.find(({pid:pid2,tty})=>open.includes(`${tty}`)||pid2===
server?.parent)??clients.find(({argv})=>argv.some(word2=>names.includes(word2))))?.pid}var screen,init_screen=__esm({"..\
/agents/src/terminals/screen.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();init_program();
screen={placeOf:({env:env3})=>env3.STY&&env3.WINDOW&&`screen ${env3.STY.replace(/^\d+\.(?!pts|tty)/,"")}:${env3.WINDOW}`,
async focus(tab){let{PATH,SCREENDIR,STY="",WINDOW=""}=tab.env;if(await ask2("screen",["-S",STY,"-X","select",WINDOW],{PATH,
SCREENDIR})===void 0)return;if(process.env.STY===STY&&process.stdin.isTTY)return"tab";let client=clientOf(tab);return client?
{client}:void 0},advice:'If no terminal shows that session, run "screen -r".'}}});import{statSync as statSync8}from"node:fs";import{uptime}from"node:os";function isTerminalOpen({tty,opened}){if(!tty)return!0;
try{return statSync8(tty).ctimeMs<=opened+1||process.platform!=="linux"}catch{return!1}}function judge(agents){let boot=processes.
bootId(),starts=processes.startTimes(agents.flatMap(({finished,owner})=>!finished&&owner||[]));return agent=>{let{finished,
owner,started,writer}=agent;return isFromEarlierBoot(agent,boot)?"gone":finished?seemsListed(agent)?"listed":"gone":owner&&
started&&starts.get(owner)===started?"listed":writer&&writer!==owner&&isAlive(writer)?"ending":"gone"}}function withoutTwins(agents){
let taken=new Set(agents.filter(({state,finished})=>state&&!finished).map(markKeyOf));return agents.filter(agent=>{let key=markKeyOf(
agent);return agent.state||!key||!taken.has(key)&&taken.add(key)})}var isFromEarlierBoot,seemsListed,markKeyOf,replacedAmong,
init_alive=__esm({"../agents/src/alive.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();isFromEarlierBoot=
({boot,finished,since},thisBoot)=>thisBoot?boot!==thisBoot:finished===!0&&since<Date.now()-uptime()*1e3;seemsListed=agent=>agent.
finished?Date.now()-agent.since<36e5&&isTerminalOpen(agent):isAlive(agent.owner??0);markKeyOf=({source,tty})=>tty&&`${source}\
 ${tty}`,replacedAmong=agents=>agents.filter(({finished,since})=>finished&&agents.some(({opened})=>opened>since))}});import{existsSync as existsSync10,lstatSync as lstatSync7,readdirSync as readdirSync6,readFileSync as readFileSync7,rmSync as rmSync3,
writeFileSync as writeFileSync4}from"node:fs";import{dirname as dirname7,join as join12}from"node:path";function readNote(name10){
let path=pathOf(name10);try{return lstatSync7(path,{throwIfNoEntry:!1})?.isFile()?readFileSync7(path,"utf8"):""}catch{return""}}
function remove(...paths){try{for(let path of paths)rmSync3(path,{force:!0,recursive:!0})}catch{}}function removeOldFolders(){
let cache=dirname7(pathOf());for(let name10 of existsSync10(cache)?readdirSync6(cache):[]){let path=join12(cache,name10);
if(!name10.startsWith("dirigo-status-")||path===pathOf())continue;let stats=lstatSync7(path,{throwIfNoEntry:!1});stats&&
Date.now()-stats.mtimeMs>6048e5&&remove(path)}}function listFiles(){let names=existsSync10(pathOf())?readdirSync6(pathOf()):
[];return[...new Set(names.flatMap(name10=>recordFileOf(name10)??[]))]}function readFiles(files2){let read2=files2.flatMap(
file=>{let record2=readRecord(pathOf(file));!record2&&!existsSync10(pathOf(file))&&remove(pathOf(seenFileOf(file)));let history=record2?
historyOf(file,record2):[],agent=history.at(-1);return agent&&hasOutcome(agent)&&readNote(seenFileOf(file))===`${agent.since}`&&
(agent.seen=!0),agent?{agent,history}:[]}),lifeOf=judge(read2.map(({agent})=>agent)),readings=new Map;for(let{agent,history}of read2){
let life=lifeOf(agent);life==="gone"?removeRecord(agent.file):readings.set(agent.file,{life,agent,history})}return readings}
function readFolder(){removeOldFolders();let agents=[...readFiles(listFiles()).values()].flatMap(({life,agent})=>life===
"listed"?agent:[]),tabs2=new Map;for(let agent of agents){let key=markKeyOf(agent);key&&tabs2.set(key,[...tabs2.get(key)??
[],agent])}let replaced=new Set([...tabs2.values()].flatMap(replacedAmong));for(let{file}of replaced)removeRecord(file);
return agents.filter(agent=>!replaced.has(agent))}var pathOf,seenFileOf,recordFileOf,writeSeen,removeRecord,isEmptied,toList,
listAgents,init_folder=__esm({"../agents/src/folder.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();
init_agent();init_alive();pathOf=(file="")=>join12(statusFolder(process.env),file),seenFileOf=file=>file.replace(/json$/,
"seen"),recordFileOf=name10=>/\.(json|seen)$/.test(name10)?name10.replace(/seen$/,"json"):void 0,writeSeen=({file,since})=>writeFileSync4(
pathOf(seenFileOf(file)),`${since}`,{mode:384});removeRecord=file=>remove(pathOf(file),pathOf(seenFileOf(file)));isEmptied=
file=>lstatSync7(pathOf(file),{throwIfNoEntry:!1})?.size===0;toList=agents=>withoutTwins(agents.toSorted(compareAgents)),
listAgents=()=>toList(readFolder())}});import{existsSync as existsSync11,readdirSync as readdirSync7,rmSync as rmSync4}from"node:fs";import{connect as connect3}from"node:net";
async function askWindows(request2){let pids=(existsSync11(pathOf())?readdirSync7(pathOf()):[]).flatMap(name10=>/^\d+\.sock$/.
test(name10)?Number.parseInt(name10,10):[]);return(await Promise.all(pids.map(pid2=>isAlive(pid2)?askWindow(pid2,request2):
rmSync4(windowSocket(pid2),{force:!0})))).flatMap(reply2=>reply2||[])}var replySchema2,windowSocket,askWindow,askOwner,vsCode,
init_vs_code=__esm({"../agents/src/terminals/vs-code.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();
init_node();init_mini();init_folder();init_program();replySchema2=object({isFocused:boolean2(),terminal:optional(object(
{title:string2(),hasShellIntegration:boolean2()}))}),windowSocket=pid2=>pathOf(`${pid2}.sock`),askWindow=(pid2,request2)=>new Promise(
resolve8=>{let reply2="",socket=connect3(windowSocket(pid2)).setEncoding("utf8");socket.setTimeout(2e3,()=>socket.destroy()).
on("data",text5=>{reply2+=text5}).on("error",()=>{}).on("close",()=>resolve8(parseJson(replySchema2,reply2))).end(JSON.stringify(
request2))});askOwner=async request2=>(await askWindows(request2)).find(({terminal})=>terminal),vsCode={placeOf:({env:env3,
tty})=>isVsCode(env3)?`VS Code ${tty.replace("/dev/","")}`:void 0,titleOf:async({tty})=>(await askOwner({tty}))?.terminal?.
title,async focus({tty,env:env3}){let reply2=await askOwner({tty,show:!0});if(reply2)return!reply2.isFocused&&env3.__CFBundleIdentifier&&
await ask2("open",["-b",env3.__CFBundleIdentifier]),"tab"},advice:'To let Dirigo go there, run "dirigo setup vscode".'}}});async function windowOf2(tab){if(/^[1-9]\d*$/.test(tab.env.WINDOWID??""))return tab.env.WINDOWID;let found=tab.holder&&await xdotool(
tab,"search","--onlyvisible","--pid",`${tab.holder.pid}`);return/^(\d+)\n$/.exec(found??"")?.[1]}var xdotool,isOnlyTab,x11,
init_x11=__esm({"../agents/src/terminals/x11.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();
init_program();xdotool=({env:{PATH,DISPLAY,XAUTHORITY}},...args)=>ask2("xdotool",args,{PATH,DISPLAY,XAUTHORITY}),isOnlyTab=
({holder,tty})=>holder!==void 0&&processes.children(holder.pid).every(child=>!child.tty||child.tty===tty);x11={placeOf:({
env:env3,holder})=>env3.DISPLAY&&env3.WINDOWID&&holder?.name||void 0,async titleOf(tab){let window=isOnlyTab(tab)&&await windowOf2(
tab);return window?(await xdotool(tab,"getwindowname",window))?.trimEnd():void 0},async focus(tab){let window=tab.env.DISPLAY&&
await windowOf2(tab);if(!(!window||await xdotool(tab,"windowactivate",window)===void 0))return isOnlyTab(tab)?"tab":"win\
dow"},advice:"To let Dirigo go there, install xdotool."}}});var listSchema2,cli,paneOf2,wezterm,init_wezterm=__esm({"../agents/src/terminals/wezterm.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src3();init_mini();init_program();init_x11();listSchema2=array(object({pane_id:number2(),title:string2(),tty_name:nullish2(
string2())})),cli=({env:{PATH,WEZTERM_UNIX_SOCKET}},...args)=>ask2("wezterm",["cli","--no-auto-start",...args],{PATH,WEZTERM_UNIX_SOCKET}),
paneOf2=async tab=>parseJson(listSchema2,await cli(tab,"list","--format","json")??"")?.find(pane=>pane.tty_name===tab.tty),
wezterm={placeOf:({env:env3})=>env3.WEZTERM_PANE&&`WezTerm ${env3.WEZTERM_PANE}`,titleOf:async tab=>(await paneOf2(tab))?.
title,async focus(tab){let pane=await paneOf2(tab);if(!(!pane||await cli(tab,"activate-pane","--pane-id",`${pane.pane_id}`)===
void 0))return await(process.platform==="darwin"?ask2("open",["-b","com.github.wez.wezterm"]):x11.focus(tab)),"tab"}}}});function placeOf2(tab){let{TERM_PROGRAM,SSH_TTY}=tab.env,name10=(SSH_TTY===tab.tty?"ssh":TERM_PROGRAM)??(tab.holder?.name===
"node"?void 0:tab.holder?.name);return terminalOf(tab)?.placeOf(tab)??[name10,tab.tty.replace("/dev/","")].filter(Boolean).
join(" ")}var TERMINALS,terminalOf,init_terminals2=__esm({"../agents/src/terminals/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_kitty();init_macos();init_screen();init_vs_code();init_wezterm();init_x11();TERMINALS=[screen,kitty,wezterm,iterm,appleTerminal,
ghostty,vsCode,x11],terminalOf=tab=>TERMINALS.find(terminal=>terminal.placeOf(tab))}});import{basename as basename5}from"node:path";function ownOf(env3={},inherited={}){let isOwnKitty=env3.KITTY_PID!==inherited.
KITTY_PID,stale=OF_ONE_TAB.filter(name10=>env3[name10]===inherited[name10]&&!(name10==="KITTY_WINDOW_ID"&&isOwnKitty));return Object.
fromEntries(Object.entries(env3).filter(([name10])=>!stale.includes(name10)))}function tabsOf(wanted){let all2=wanted.length>
0?processes.list():[],byPid=new Map(all2.map(info=>[info.pid,info])),byTty=new Map(all2.map(info=>[info.tty,info])),found=wanted.
map(({owner=0,tty})=>{let own3=byPid.get(owner),info=!tty||own3?.tty===tty?own3:byTty.get(tty);if(!info?.tty)return;let pids2=[],
holder=info;for(;holder?.tty===info.tty;holder=byPid.get(holder.parent))pids2.push(holder.pid);return{pid:info.pid,tty:info.
tty,pids:pids2,holder}}),pids=new Set(found.flatMap(tab=>tab?[tab.pid,tab.holder?.pid??tab.pid]:[])),envs2=processes.envs(
[...pids]);return found.map(tab=>{if(!tab)return;let{pid:pid2,tty,pids:pids2,holder}=tab,name10=basename5(holder?.argv[0]??
"").replace(/:$/,"");return{tty,pids:pids2,env:ownOf(envs2.get(pid2),holder&&envs2.get(holder.pid)),holder:holder&&{pid:holder.
pid,name:name10}}})}var OF_ONE_TAB,tabOf,init_tab=__esm({"../agents/src/terminals/tab.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_node();OF_ONE_TAB=["KITTY_WINDOW_ID","WEZTERM_PANE","STY","WINDOWID","ITERM_SESSION_ID"];tabOf=(owner,tty)=>tabsOf(
[{owner,tty}])[0]}});async function tmux({socket="",owner},...args){let all2=["-u","-S",socket,...args],answer2=await ask2("tmux",all2);if(answer2!==
void 0||!owner)return answer2;let{PATH}=processes.env(owner)??{};return PATH&&PATH!==process.env.PATH?ask2("tmux",all2,{
PATH}):void 0}async function rowsOf(agent,command3,fields){return(await tmux(agent,...command3,"-F",fields.map(field=>`#\
{${field}}`).join("	"))??"").split(`
`).flatMap(line=>line?[line.split("	")]:[])}async function panesOf(agent){let rows=await rowsOf(agent,["list-panes","-a"],
["pane_id","?#{==:#{pane_title},#{host}},,#{pane_title}","?session_group,#{session_group},#{session_name}","window_index",
"?#{==:#{window_panes},1},,.#{pane_index}","?automatic-rename,, #{window_name}"]);return new Map(rows.reverse().map(([id3="",
title9="",session,...rest])=>[id3,{title:title9,place:`${session}:${rest.join("")}`}]))}async function clientsOf(agent){
return(await rowsOf(agent,["list-clients"],["client_activity","client_name","client_pid","session_id","pane_id","W:#{P:#\
{pane_id} }","?#{m:*focused*,#{client_flags}},#{?window_zoomed_flag,#{pane_id},#{P:#{pane_id} }},"])).sort(([a],[b])=>Number(
b)-Number(a)).map(([,name10="",pid2,session="",pane="",all2="",panes=""])=>({name:name10,pid:Number(pid2),session,pane,panes:all2.
match(/%\d+/g)??[],inView:panes.match(/%\d+/g)??[]}))}async function isInView(agent){let{socket,pane}=agent;return!!(socket&&
pane)&&(await clientsOf(agent)).some(({inView})=>inView.includes(`${pane}`))}async function showPane(agent,name10){let[clients,
panes]=await Promise.all([clientsOf(agent),rowsOf(agent,["list-panes","-a"],["pane_id","session_id","window_id","session\
_attached"])]),links=panes.filter(([id3])=>id3===agent.pane),linkOf=client2=>links.find(([,session2])=>session2===client2?.
session),client=clients.find(one=>one.name===name10)??clients.find(linkOf)??clients[0],[pane,session,window]=linkOf(client)??
links.find(([,,,attached])=>attached==="0")??links[0]??[];if(!pane)return;let target=`${session}:${window}.${pane}`,command3=client?
["switch-client","-c",client.name,"-t",target]:["select-window","-t",target,";","select-pane","-t",target];return await tmux(
agent,...command3)===void 0?void 0:client}async function markPaneSeen(agent){let{socket,pane,source}=agent;!socket||!pane||
!/^%\d+$/.test(pane)||await seeMark(async args=>await tmux(agent,...args)??"",pane,source)}async function tellClient({socket,
client},text5){await tmux({socket},"display-message","-d","0","-c",client,"--",`${text5.replace(/[#%]/g,"$&$&")} `)}var capturePane,
init_tmux2=__esm({"../agents/src/tmux.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_node();
init_program();capturePane=async agent=>agent.socket&&agent.pane?(await tmux(agent,"capture-pane","-pe","-t",agent.pane))?.
split(`
`)??[]:[]}});function findTabs(agents){tabs.size>MAX_TABS&&tabs.clear();let unknown2=agents.filter(agent=>agent.tty&&!agent.pane&&!tabs.
has(keyOf2(agent))),found=tabsOf(unknown2);for(let[index,agent]of unknown2.entries())tabs.set(keyOf2(agent),found[index])}
async function askTerminal(agent){let{tty,name:name10,finished}=agent,tab=tabs.get(keyOf2(agent));return tab?{place:placeOf2(
tab),title:name10||finished?void 0:await terminalOf(tab)?.titleOf?.(tab)}:{place:tty?.replace("/dev/","")}}function describeAgents(agents){
let servers=new Map;async function askTmux(agent,pane){let{socket}=agent;return socket&&!servers.has(socket)&&servers.set(
socket,panesOf(agent)),(await servers.get(socket??""))?.get(pane)??{place:pane}}return findTabs(agents),Promise.all(agents.
map(async agent=>{let{title:title9,place}=await(agent.pane?askTmux(agent,agent.pane):askTerminal(agent)),name10=agent.name??
(title9&&!agent.finished&&!agent.gone?nameOf3(title9):void 0);return{...agent,name:name10,place,branch:agent.cwd&&await branchOf(
agent.cwd)}}))}var tabs,MAX_TABS,keyOf2,init_describe=__esm({"../agents/src/describe.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_branch();init_name();init_terminals2();init_tab();init_tmux2();tabs=new Map,MAX_TABS=1e3,keyOf2=({file,opened})=>`${file}\
 ${opened}`}});import{existsSync as existsSync12,watch}from"node:fs";import{basename as basename6}from"node:path";function followAgents(onChange){
let folder=pathOf(),known=new Map,tabs2=new Map,deaths=new Map,watcher,timer,isStopped=!1,scanned=Number.NEGATIVE_INFINITY;
function arm(){makeStatusFolder(folder);try{watcher=watch(folder,onEvent).on("error",disarm)}catch{}}function disarm(){watcher?.
close(),watcher=void 0,plan()}function plan(){if(isStopped||timer||watcher&&known.size===0)return;let live=[...known.values()].
filter(({finished})=>!finished);timer=setTimeout(poll,watcher?Math.max(1e3,live.length*30):250)}function onEvent(_,name10){
let file=name10&&recordFileOf(name10);file?update([file]):(!name10||name10===basename6(folder))&&disarm(),plan()}function keep(agent){
known.set(agent.file,agent),deaths.delete(agent.file);let key=markKeyOf(agent);key&&tabs2.set(key,(tabs2.get(key)??new Set).
add(agent.file))}function take(agent,history){let before=known.get(agent.file);keep(agent);let missed=history.slice(history.
findIndex(({since})=>since===before?.since)+1);missed.length===0&&(agent.seen!==before?.seen||agent.name!==before?.name)&&
missed.push(agent);for(let next of missed)onChange(next,before),before=next;let neighbours=[...tabs2.get(markKeyOf(agent)??
"")??[]].flatMap(file=>known.get(file)??[]);for(let{file}of replacedAmong(neighbours))removeRecord(file),drop(file)}let cleared=agent=>({
...agent,state:null,reason:void 0,seen:void 0,since:Date.now()});function drop(file){let before=known.get(file);before&&
(known.delete(file),deaths.delete(file),tabs2.get(markKeyOf(before)??"")?.delete(file),onChange({...cleared(before),gone:!0},
before))}function forgetState(before){if(!before.state)return;let agent={...cleared(before),unknown:!0};keep(agent),onChange(
agent,before)}function update(files2){let readings=readFiles(files2);for(let{life,agent,history}of readings.values())life===
"listed"&&take(agent,history);for(let file of files2){let[before,life]=[known.get(file),readings.get(file)?.life];if(!(!before||
life==="listed"))if(life==="ending"){let death=deaths.get(file)??performance.now();deaths.set(file,death),performance.now()-
death>=3e3&&drop(file)}else isEmptied(file)&&judge([before])(before)==="listed"?forgetState(before):drop(file)}}function poll(){
let isDue=!watcher||!existsSync12(folder)||performance.now()-scanned>=6e4;watcher||arm(),isDue&&(scanned=performance.now());
let doubtful=isDue?[...known.values()]:[...known.values()].filter(agent=>!seemsListed(agent)),files2=new Set([...isDue?listFiles():
[],...doubtful.map(({file})=>file)]);files2.size>0&&update([...files2]),timer=void 0,plan()}arm();for(let agent of readFolder())
keep(agent);return createLog(process.env.DIRIGO_LOG,`status[${process.pid}]`)(`watching ${known.size} agents in ${folder}`),
timer=setTimeout(poll,250),{agents:()=>toList([...known.values()].filter(({file,unknown:unknown2})=>!deaths.has(file)&&!unknown2)),
stop(){isStopped=!0,clearTimeout(timer),disarm()}}}var isNewState,init_follow=__esm({"../agents/src/follow.ts"(){"use st\
rict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();init_alive();init_folder();isNewState=(agent,before)=>agent.
state?agent.since!==before?.since:!!before?.state}});async function markSeen(agents){let outcomes=agents.filter(agent=>hasOutcome(agent)&&!agent.seen);for(let agent of outcomes)
writeSeen(agent);for(let agent of outcomes)await markPaneSeen(agent)}var init_seen=__esm({"../agents/src/seen.ts"(){"use\
 strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_agent();init_folder();init_tmux2()}});import{writeFileSync as writeFileSync5}from"node:fs";async function ownClient(){let[,socket,session]=/^(.*),\d+,(\d+)$/.
exec(process.env.TMUX??"")??[];if(!socket)return;let clients=await clientsOf({socket}),client=clients.find(({pane})=>pane===
paneOf(process.env))??clients.find(one=>one.session===`$${session}`);return client&&{socket,client:client.name}}async function focusTab(tab,note2){
if(!tab)return"";let terminal=terminalOf(tab),mayHaveWindow=terminal!==x11&&!tab.env.STY,reached=await terminal?.focus(tab)??
(mayHaveWindow?await x11.focus(tab):void 0);if(typeof reached=="object"){let problem=await focusAround("screen",reached.
client,note2);return problem&&void note2(problem)}if(reached!=="tab")return terminal===x11&&reached?"":terminal?.advice??
""}async function focusAround(multiplexer,client,note2){let tab=tabOf(client),advice2=await focusTab(tab,note2);if(advice2!==
void 0)return plain(`${multiplexer} now shows it in ${tab?placeOf2(tab):"its terminal"}. ${advice2}`.trim())}async function focusPane(agent,from,note2){
let own3=from&&from.socket===agent.socket?from.client:void 0,client=await showPane(agent,own3);if(!client)return'No term\
inal is attached to that tmux. Run "tmux attach".';if(client.name===own3)return;let problem=await focusAround("tmux",client.
pid,note2);return problem&&client.inView.length>0?void note2(problem):problem}async function goTo(agent,from,note2=()=>{}){
let{socket,pane,tty,owner}=agent,advice2=await(socket&&pane?focusPane(agent,from,note2):focusTab(tty?tabOf(owner,tty):void 0,
note2));if(advice2===void 0)return void await markSeen([agent]);let[{source,name:name10,place,cwd}=agent]=await describeAgents(
[agent]),folder=cwd?` It works in ${shortFolder(cwd)}.`:"",where=place?`is in ${name10?`the tab "${name10}", in `:""}${place}\
.`:"has no terminal.";return plain(`${source} ${where}${folder} ${advice2}`.trim())}function nextAgent(agents,last,isHere){
let needy=agents.filter(needsUser),others=needy.filter(agent=>!isHere?.(agent)),goesOn=agents.some(agent=>agent.id===last?.
id&&agent.since===last.since&&(isHere?.(agent)??!0));return(last&&goesOn?others.find(agent=>compareAgents(agent,last)>0):
void 0)??others[0]??needy[0]}async function jump(agents,from,note2){let here=from&&(await clientsOf(from)).find(({name:name10})=>name10===
from.client)?.pane,isHere=here?({socket,pane})=>socket===from.socket&&pane===here:void 0,inTabs=agents.filter(({tty,pane})=>tty||
pane),next=nextAgent(inTabs.some(needsUser)?inTabs:agents,parseJson(stopSchema,readNote(LAST_STOP)),isHere);if(!next)return"\
No agent is waiting";let problem=await goTo(next,from,note2);try{writeFileSync5(pathOf(LAST_STOP),JSON.stringify({id:next.
id,state:next.state,since:next.since}),{mode:384})}catch{}return problem}var LAST_STOP,stopSchema,init_jump=__esm({"../a\
gents/src/jump.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src();init_src3();init_mini();init_agent();
init_describe();init_folder();init_seen();init_terminals2();init_tab();init_x11();init_text();init_tmux2();LAST_STOP="la\
st-jump",stopSchema=object({id:string2(),state:_enum(STATES),since:number2()})}});import{execFile as execFile5}from"node:child_process";import{realpathSync as realpathSync4}from"node:fs";import{dirname as dirname8,
join as join13}from"node:path";import{promisify as promisify3}from"node:util";function notifiersOf(platform,{title:title9,
body},jump3){return platform==="darwin"?[["terminal-notifier",...["-title",`\\${title9}`,"-message",`\\${body||" "}`],"-\
execute",jump3.map(quote2).join(" ")],["osascript",...APPLESCRIPT.flatMap(line=>["-e",line]),"--",title9,body]]:[["--act\
ion=default=Show"],[]].map(action=>["notify-send","--app-name=Dirigo",...action,"--",title9,escapeBody(body)])}async function notifyDesktop(agent,signal,env3=process.
env){let dirigo2=join13(dirname8(realpathSync4(process.argv[1]??".")),"dirigo.js"),jump3=[...process.env.XDG_CACHE_HOME?
["env",`XDG_CACHE_HOME=${process.env.XDG_CACHE_HOME}`]:[],process.execPath,dirigo2,"jump","--",agent.id],failure3="";for(let[
program11="",...args]of notifiersOf(process.platform,bannerOf(agent),jump3)){let running=promisify3(execFile5)(program11,
args,{env:{...env3},timeout:36e5,killSignal:"SIGINT"}),withdraw=()=>running.child.kill("SIGINT");signal?.addEventListener(
"abort",withdraw);let{stdout,stderr:stderr2,code,killed}=await running.catch(error2=>error2);signal?.removeEventListener(
"abort",withdraw);let now=stdout?.trim()==="default"&&listAgents().find(({id:id3})=>id3===agent.id);if(now&&await goTo(now),
code===void 0||killed)return;failure3=`${program11} failed: ${stderr2?.trim()||code}`}throw new Error(failure3)}var NOTIFIER,
APPLESCRIPT,escapeBody,quote2,init_notify=__esm({"../agents/src/notify.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_banner();init_folder();init_jump();NOTIFIER=process.platform==="darwin"?"osascript":"notify-send",APPLESCRIPT=["on \
run argv","display notification (item 2 of argv) with title (item 1 of argv)","end run"],escapeBody=text5=>text5.replaceAll(
"\\","\\\\").replaceAll("&","&amp;").replaceAll("<","&lt;").replaceAll(">","&gt;"),quote2=word2=>`'${word2.replaceAll("'",
"'\\''")}'`}});var init_src4=__esm({"../agents/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_agent();
init_banner();init_describe();init_folder();init_follow();init_jump();init_marks();init_name();init_notify();init_seen();
init_vs_code();init_text();init_tmux2()}});var package_default2,init_package2=__esm({"../vscode-extension/package.json"(){package_default2={name:"@dirigo/vscode-ex\
tension",version:"0.2.0",description:"Shows on each terminal tab whether its coding agent is running, waiting, completed\
, failed or interrupted",private:!0,license:"MIT",type:"module",sideEffects:!1,exports:{".":"./src/index.ts"},dependencies:{
"@dirigo/agents":"workspace:*","@dirigo/installer":"workspace:*","@dirigo/protocol":"workspace:*","@dirigo/receiver":"wo\
rkspace:*","@dirigo/reporter":"workspace:*",fflate:"^0.8.4",zod:"^4.6.7"},devDependencies:{"@types/vscode":"~1.93.0"}}}});var PUBLISHER,NAME2,ID,FOLDER,init_identity=__esm({"../vscode-extension/src/identity.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
PUBLISHER="dirigo",NAME2="dirigo",ID=`${PUBLISHER}.${NAME2}`,FOLDER="marketplace/vscode"}});import{createRequire}from"module";function deflateSync(data,opts){return dopt(data,opts||{},0,0)}function strToU8(str,latin1){
if(latin1){for(var ar_1=new u8(str.length),i2=0;i2<str.length;++i2)ar_1[i2]=str.charCodeAt(i2);return ar_1}if(te)return te.
encode(str);for(var l=str.length,ar=new u8(str.length+(str.length>>1)),ai=0,w=function(v){ar[ai++]=v},i2=0;i2<l;++i2){if(ai+
5>ar.length){var n=new u8(ai+8+(l-i2<<1));n.set(ar),ar=n}var c=str.charCodeAt(i2);c<128||latin1?w(c):c<2048?(w(192|c>>6),
w(128|c&63)):c>55295&&c<57344?(c=65536+((c&1023)<<10)|str.charCodeAt(++i2)&1023,w(240|c>>18),w(128|c>>12&63),w(128|c>>6&
63),w(128|c&63)):(w(224|c>>12),w(128|c>>6&63),w(128|c&63))}return slc(ar,0,ai)}function zipSync(data,opts){opts||(opts={});
var r=Object.create(null),files2=[];fltn(data,"",r,opts);var o=0,tot=0;for(var fn in r){var _a4=r[fn],file=_a4[0],p=_a4[1],
compression=p.level==0?0:8,f=strToU8(fn),s=f.length,com=p.comment,m=com&&strToU8(com),ms=m?m.length:0,exl=exfl(p.extra);
s>65535&&err(11),ms>65535&&err(15);var d=compression?deflateSync(file,p):file,l=d.length,c=crc();c.p(file),files2.push(mrg(
p,{size:file.length,crc:c.d(),c:d,f,m,u:s!=fn.length||m&&com.length!=ms,o,compression}));var linc=30+s+exl+z64es(file.length,
l,-1)+l;tot+=linc+46+s+exl+z64es(file.length,l,o)+ms,o+=linc}for(var out=new u8(tot+zfl(files2.length,o)),oe=o,cdl=tot-o,
i2=0;i2<files2.length;++i2){var f=files2[i2];out.set(f.c,wzh(out,f.o,f,f.f,f.u,f.c.length,-1)),o=wzh(out,o,f,f.f,f.u,f.c.
length,f.o,f.m)}return wzf(out,o,0,files2.length,cdl,oe),out}var require2,_a3,Worker,isMarkedAsUntransferable,u8,u16,i32,
fleb,fdeb,clim,freb,_a3,fl,revfl,_b,fd,revfd,rev,x,i,hMap,flt,i,i,i,i,fdt,i,flm,fdm,shft,slc,ec,err,wbits,wbits16,hTree,
ln,lc,clen,wfblk,wblk,deo,et,dflt,crct,crc,dopt,mrg,wbytes,wbytes8,fltn,te,td,tds,exfl,z64es,wzh,zfl,wzf,init_esm2=__esm(
{"../../node_modules/.pnpm/fflate@0.8.4/node_modules/fflate/esm/index.mjs"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
require2=createRequire("/");try{_a3=require2("worker_threads"),Worker=_a3.Worker,isMarkedAsUntransferable=_a3.isMarkedAsUntransferable}catch{}
u8=Uint8Array,u16=Uint16Array,i32=Int32Array,fleb=new u8([0,0,0,0,0,0,0,0,1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,0,0,0,
0]),fdeb=new u8([0,0,0,0,1,1,2,2,3,3,4,4,5,5,6,6,7,7,8,8,9,9,10,10,11,11,12,12,13,13,0,0]),clim=new u8([16,17,18,0,8,7,9,
6,10,5,11,4,12,3,13,2,14,1,15]),freb=function(eb,start2){for(var b=new u16(31),i2=0;i2<31;++i2)b[i2]=start2+=1<<eb[i2-1];
for(var r=new i32(b[30]),i2=1;i2<30;++i2)for(var j=b[i2];j<b[i2+1];++j)r[j]=j-b[i2]<<5|i2;return{b,r}},_a3=freb(fleb,2),
fl=_a3.b,revfl=_a3.r;fl[28]=258,revfl[258]=28;_b=freb(fdeb,0),fd=_b.b,revfd=_b.r,rev=new u16(32768);for(i=0;i<32768;++i)
x=(i&43690)>>1|(i&21845)<<1,x=(x&52428)>>2|(x&13107)<<2,x=(x&61680)>>4|(x&3855)<<4,rev[i]=((x&65280)>>8|(x&255)<<8)>>1;hMap=
(function(cd,mb,r){for(var s=cd.length,i2=0,l=new u16(mb);i2<s;++i2)cd[i2]&&++l[cd[i2]-1];var le=new u16(mb);for(i2=1;i2<
mb;++i2)le[i2]=le[i2-1]+l[i2-1]<<1;var co;if(r){co=new u16(1<<mb);var rvb=15-mb;for(i2=0;i2<s;++i2)if(cd[i2])for(var sv=i2<<
4|cd[i2],r_1=mb-cd[i2],v=le[cd[i2]-1]++<<r_1,m=v|(1<<r_1)-1;v<=m;++v)co[rev[v]>>rvb]=sv}else for(co=new u16(s),i2=0;i2<s;++i2)
cd[i2]&&(co[i2]=rev[le[cd[i2]-1]++]>>15-cd[i2]);return co}),flt=new u8(288);for(i=0;i<144;++i)flt[i]=8;for(i=144;i<256;++i)
flt[i]=9;for(i=256;i<280;++i)flt[i]=7;for(i=280;i<288;++i)flt[i]=8;fdt=new u8(32);for(i=0;i<32;++i)fdt[i]=5;flm=hMap(flt,
9,0),fdm=hMap(fdt,5,0),shft=function(p){return(p+7)/8|0},slc=function(v,s,e){return(s==null||s<0)&&(s=0),(e==null||e>v.length)&&
(e=v.length),new u8(v.subarray(s,e))},ec=["unexpected EOF","invalid block type","invalid length/literal","invalid distan\
ce","stream finished","no stream handler",,"no callback","invalid UTF-8 data","invalid extra field","date not in range 1\
980-2099","filename too long","stream finishing","invalid zip data","comment too long"],err=function(ind,msg,nt){var e=new Error(
msg||ec[ind]);if(e.code=ind,Error.captureStackTrace&&Error.captureStackTrace(e,err),!nt)throw e;return e},wbits=function(d,p,v){
v<<=p&7;var o=p/8|0;d[o]|=v,d[o+1]|=v>>8},wbits16=function(d,p,v){v<<=p&7;var o=p/8|0;d[o]|=v,d[o+1]|=v>>8,d[o+2]|=v>>16},
hTree=function(d,mb){for(var t=[],i2=0;i2<d.length;++i2)d[i2]&&t.push({s:i2,f:d[i2]});var s=t.length,t2=t.slice();if(s<=
1){var c=s&&t[0].s,v=new u8(c+1);return v[c]=1,{t:v,l:1}}t.sort(function(a,b){return a.f-b.f}),t.push({s:-1,f:25001});var l=t[0],
r=t[1],i0=0,i1=1,i22=2;for(t[0]={s:-1,f:l.f+r.f,l,r};i1!=s-1;)l=t[t[i0].f<t[i22].f?i0++:i22++],r=t[i0!=i1&&t[i0].f<t[i22].
f?i0++:i22++],t[i1++]={s:-1,f:l.f+r.f,l,r};for(var maxSym=t2[0].s,i2=1;i2<s;++i2)t2[i2].s>maxSym&&(maxSym=t2[i2].s);var tr=new u16(
maxSym+1),mbt=ln(t[i1-1],tr,0);if(mbt>mb){var i2=0,dt=0,lft=mbt-mb,cst=1<<lft;for(t2.sort(function(a,b){return tr[b.s]-tr[a.
s]||a.f-b.f});i2<s;++i2){var i2_1=t2[i2].s;if(tr[i2_1]>mb)dt+=cst-(1<<mbt-tr[i2_1]),tr[i2_1]=mb;else break}for(dt>>=lft;dt>
0;){var i2_2=t2[i2].s;tr[i2_2]<mb?dt-=1<<mb-tr[i2_2]++-1:++i2}for(;i2>=0&&dt;--i2){var i2_3=t2[i2].s;tr[i2_3]==mb&&(--tr[i2_3],
++dt)}mbt=mb}return{t:new u8(tr),l:mbt}},ln=function(n,l,d){return n.s==-1?Math.max(ln(n.l,l,d+1),ln(n.r,l,d+1)):l[n.s]=
d},lc=function(c){for(var s=c.length;s&&!c[--s];);for(var cl=new u16(++s),cli2=0,cln=c[0],cls=1,w=function(v){cl[cli2++]=
v},i2=1;i2<=s;++i2)if(c[i2]==cln&&i2!=s)++cls;else{if(!cln&&cls>2){for(;cls>138;cls-=138)w(32754);cls>2&&(w(cls>10?cls-11<<
5|28690:cls-3<<5|12305),cls=0)}else if(cls>3){for(w(cln),--cls;cls>6;cls-=6)w(8304);cls>2&&(w(cls-3<<5|8208),cls=0)}for(;cls--;)
w(cln);cls=1,cln=c[i2]}return{c:cl.subarray(0,cli2),n:s}},clen=function(cf,cl){for(var l=0,i2=0;i2<cl.length;++i2)l+=cf[i2]*
cl[i2];return l},wfblk=function(out,pos,dat){var s=dat.length,o=shft(pos+2);out[o]=s,out[o+1]=s>>8,out[o+2]=out[o]^255,out[o+
3]=out[o+1]^255;for(var i2=0;i2<s;++i2)out[o+i2+4]=dat[i2];return(o+4+s)*8},wblk=function(dat,out,final,syms,lf,df,eb,li,bs,bl,p){
wbits(out,p++,final),++lf[256];for(var _a4=hTree(lf,15),dlt=_a4.t,mlb=_a4.l,_b2=hTree(df,15),ddt=_b2.t,mdb=_b2.l,_c=lc(dlt),
lclt=_c.c,nlc=_c.n,_d=lc(ddt),lcdt=_d.c,ndc=_d.n,lcfreq=new u16(19),i2=0;i2<lclt.length;++i2)++lcfreq[lclt[i2]&31];for(var i2=0;i2<
lcdt.length;++i2)++lcfreq[lcdt[i2]&31];for(var _e=hTree(lcfreq,7),lct=_e.t,mlcb=_e.l,nlcc=19;nlcc>4&&!lct[clim[nlcc-1]];--nlcc)
;var flen=bl+5<<3,ftlen=clen(lf,flt)+clen(df,fdt)+eb,dtlen=clen(lf,dlt)+clen(df,ddt)+eb+14+3*nlcc+clen(lcfreq,lct)+2*lcfreq[16]+
3*lcfreq[17]+7*lcfreq[18];if(bs>=0&&flen<=ftlen&&flen<=dtlen)return wfblk(out,p,dat.subarray(bs,bs+bl));var lm,ll,dm,dl;
if(wbits(out,p,1+(dtlen<ftlen)),p+=2,dtlen<ftlen){lm=hMap(dlt,mlb,0),ll=dlt,dm=hMap(ddt,mdb,0),dl=ddt;var llm=hMap(lct,mlcb,
0);wbits(out,p,nlc-257),wbits(out,p+5,ndc-1),wbits(out,p+10,nlcc-4),p+=14;for(var i2=0;i2<nlcc;++i2)wbits(out,p+3*i2,lct[clim[i2]]);
p+=3*nlcc;for(var lcts=[lclt,lcdt],it=0;it<2;++it)for(var clct=lcts[it],i2=0;i2<clct.length;++i2){var len=clct[i2]&31;wbits(
out,p,llm[len]),p+=lct[len],len>15&&(wbits(out,p,clct[i2]>>5&127),p+=clct[i2]>>12)}}else lm=flm,ll=flt,dm=fdm,dl=fdt;for(var i2=0;i2<
li;++i2){var sym=syms[i2];if(sym>255){var len=sym>>18&31;wbits16(out,p,lm[len+257]),p+=ll[len+257],len>7&&(wbits(out,p,sym>>
23&31),p+=fleb[len]);var dst=sym&31;wbits16(out,p,dm[dst]),p+=dl[dst],dst>3&&(wbits16(out,p,sym>>5&8191),p+=fdeb[dst])}else
wbits16(out,p,lm[sym]),p+=ll[sym]}return wbits16(out,p,lm[256]),p+ll[256]},deo=new i32([65540,131080,131088,131104,262176,
1048704,1048832,2114560,2117632]),et=new u8(0),dflt=function(dat,lvl,plvl,pre,post,st){var s=st.z==null?dat.length:st.z,
o=new u8(pre+s+5*(1+Math.ceil(s/7e3))+post),w=o.subarray(pre,o.length-post),lst=st.l,pos=(st.r||0)&7,wi=st.w||0;if(lvl){
pos&&(w[0]=st.r>>3);for(var opt=deo[lvl-1],n=opt>>13,c=opt&8191,msk_1=(1<<plvl)-1,prev=st.p||new u16(32768),head=st.h||new u16(
msk_1+1),bs1_1=Math.ceil(plvl/3),bs2_1=2*bs1_1,hsh=function(i3){return(dat[i3]^dat[i3+1]<<bs1_1^dat[i3+2]<<bs2_1)&msk_1},
syms=new i32(25e3),lf=new u16(288),df=new u16(32),lc_1=0,eb=0,i2=st.i||0,li=0,bs=wi;i2+2<s;++i2){var hv=hsh(i2),imod=i2&
32767,pimod=head[hv];if(prev[imod]=pimod,head[hv]=imod,wi<=i2){var rem=s-i2;if((lc_1>7e3||li>24576)&&(rem>423||!lst)){pos=
wblk(dat,w,0,syms,lf,df,eb,li,bs,i2-bs,pos),li=lc_1=eb=0,bs=i2;for(var j=0;j<286;++j)lf[j]=0;for(var j=0;j<30;++j)df[j]=
0}var l=2,d=0,ch_1=c,dif=imod-pimod&32767;if(rem>2&&hv==hsh(i2-dif))for(var maxn=Math.min(n,rem)-1,maxd=Math.min(32767,i2),
ml=Math.min(258,rem);dif<=maxd&&--ch_1&&imod!=pimod;){if(dat[i2+l]==dat[i2+l-dif]){for(var nl=0;nl<ml&&dat[i2+nl]==dat[i2+
nl-dif];++nl);if(nl>l){if(l=nl,d=dif,nl>maxn)break;for(var mmd=Math.min(dif,nl-2),md=0,j=0;j<mmd;++j){var ti=i2-dif+j&32767,
pti=prev[ti],cd=ti-pti&32767;cd>md&&(md=cd,pimod=ti)}}}imod=pimod,pimod=prev[imod],dif+=imod-pimod&32767}if(d){syms[li++]=
268435456|revfl[l]<<18|revfd[d];var lin=revfl[l]&31,din=revfd[d]&31;eb+=fleb[lin]+fdeb[din],++lf[257+lin],++df[din],wi=i2+
l,++lc_1}else syms[li++]=dat[i2],++lf[dat[i2]]}}for(i2=Math.max(i2,wi);i2<s;++i2)syms[li++]=dat[i2],++lf[dat[i2]];pos=wblk(
dat,w,lst,syms,lf,df,eb,li,bs,i2-bs,pos),lst||(st.r=pos&7|w[pos/8|0]<<3,pos-=7,st.h=head,st.p=prev,st.i=i2)}else{for(var z=Math.
max(s,wi+lst),i2=wi;i2<z;i2+=65535){var e=i2+65535;e>=s&&(w[pos/8|0]=lst,e=s),pos=wfblk(w,pos+1,dat.subarray(i2,e))}st.i=
s}return slc(o,0,pre+shft(pos)+post)},crct=(function(){for(var t=new Int32Array(256),i2=0;i2<256;++i2){for(var c=i2,k=9;--k;)
c=(c&1&&-306674912)^c>>>1;t[i2]=c}return t})(),crc=function(){var c=-1;return{p:function(d){for(var cr=c,i2=0;i2<d.length;++i2)
cr=crct[cr&255^d[i2]]^cr>>>8;c=cr},d:function(){return~c}}},dopt=function(dat,opt,pre,post,st){if(!st&&(st={l:1},opt.dictionary)){
var dict=opt.dictionary.subarray(-32768),newDat=new u8(dict.length+dat.length);newDat.set(dict),newDat.set(dat,dict.length),
dat=newDat,st.w=dict.length}return dflt(dat,opt.level==null?6:opt.level,opt.mem==null?st.l?Math.ceil(Math.max(8,Math.min(
13,Math.log(dat.length)))*1.5):20:12+opt.mem,pre,post,st)},mrg=function(a,b){var o={};for(var k in a)o[k]=a[k];for(var k in b)
o[k]=b[k];return o},wbytes=function(d,b,v){for(;v;++b)d[b]=v,v>>>=8},wbytes8=function(d,b,v){for(;v;++b)v-=d[b]=v%256,v/=
256};fltn=function(d,p,t,o){for(var k in d){var val=d[k],n=p+k,op=o;Array.isArray(val)&&(op=mrg(o,val[1]),val=val[0]),ArrayBuffer.
isView(val)?t[n]=[val,op]:(t[n+="/"]=[new u8(0),op],fltn(val,n,t,o))}},te=typeof TextEncoder<"u"&&new TextEncoder,td=typeof TextDecoder<
"u"&&new TextDecoder,tds=0;try{td.decode(et,{stream:!0}),tds=1}catch{}exfl=function(ex){var le=0;if(ex)for(var k in ex){
var l=ex[k].length;le+=l+4}return le>65535&&err(9),le},z64es=function(su,sc,lh){return Math.max(su,sc,lh)>4294967295?lh<
0?20:28:0},wzh=function(d,b,f,fn,u,c,ce,co){var fl2=fn.length,col=co&&co.length,ex=f.extra,su=f.size;ex&&ex[1]&&err(9),wbytes(
d,b,ce>=0?33639248:67324752),b+=4,ce>=0&&(d[b++]=20,d[b++]=f.os),d[b]=20,b+=2,d[b++]=f.flag<<1|(c<0&&8),d[b++]=u&&8,d[b++]=
f.compression,d[b++]=f.compression>>8;var dt=new Date(f.mtime==null?Date.now():f.mtime),y=dt.getFullYear()-1980;if((y<0||
y>119)&&err(10),wbytes(d,b,y<<25|dt.getMonth()+1<<21|dt.getDate()<<16|dt.getHours()<<11|dt.getMinutes()<<5|dt.getSeconds()>>
1),b+=4,c>=0){var z64s=z64es(su,c,ce);if(z64s){var z64e=new u8(z64s-4);ex=mrg(ex||{},{1:z64e}),wbytes8(z64e,0,su),wbytes8(
z64e,8,c),ce>=0&&(wbytes8(z64e,16,ce),ce=4294967295),su=c=4294967295}wbytes(d,b,f.crc),wbytes(d,b+4,c),wbytes(d,b+8,su)}
wbytes(d,b+12,fl2),wbytes(d,b+14,exfl(ex)),b+=16,ce>=0&&(wbytes(d,b,col),wbytes(d,b+6,f.attrs),wbytes(d,b+10,ce),b+=14),
d.set(fn,b),b+=fl2;for(var k in ex){var exf=ex[k],l=exf.length;wbytes(d,b,+k),wbytes(d,b+2,l),d.set(exf,b+4),b+=4+l}return col&&
(d.set(co,b),b+=col),b},zfl=function(c,e){return c>65535||e>4294967295?98:22},wzf=function(o,b,p,c,d,e){(c>65535||e>4294967295)&&
(wbytes(o,b,101075792),o[b+4]=44,o[b+12]=o[b+14]=45,wbytes8(o,b+24,c),wbytes8(o,b+32,c),wbytes8(o,b+40,d),wbytes8(o,b+48,
e),wbytes(o,b+56,117853008),wbytes8(o,b+64,b+p),o[b+72]=1,c=65535,d=e=4294967295,b+=76),wbytes(o,b,101010256),wbytes(o,b+
8,c),wbytes(o,b+10,c),wbytes(o,b+12,d),wbytes(o,b+16,e)}}});import{readdirSync as readdirSync8,readFileSync as readFileSync8}from"node:fs";import{join as join14}from"node:path";function contentOf2(path){
let content=readFileSync8(path);return path.endsWith("README.md")?Buffer.from(`${content}`.replace(/^!\[.*\s*/gm,"")):content}
function vsixOf(folder){let files2=readdirSync8(folder).sort().map(name10=>[`extension/${name10}`,contentOf2(join14(folder,
name10))]);return Buffer.from(zipSync(Object.fromEntries(files2),{mtime:DATE}))}var DATE,init_vsix=__esm({"../vscode-ext\
ension/src/vsix.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_esm2();DATE=new Date(2e3,0,1)}});import{existsSync as existsSync13,mkdirSync as mkdirSync3,readFileSync as readFileSync9,renameSync as renameSync4,rmSync as rmSync5,
writeFileSync as writeFileSync6}from"node:fs";import{dirname as dirname9,join as join15}from"node:path";async function extensionIn(editor){
let version2=(await ask([editor.command,"--list-extensions","--show-versions"])).split(`
`).map(line=>line.trim().split("@")).find(([id3])=>id3?.toLowerCase()===ID)?.[1];if(version2)return version2!==package_default2.
version?{version:version2,current:isOlder(package_default2.version,version2)}:{version:version2,current:!existsSync13(givenTo(
editor))||readFileSync9(givenTo(editor)).equals(vsix())}}async function installPlan(editor){let before=await extensionIn(
editor);if(before?.current)return{steps:[],result:"up to date"};let draft=join15(STORE,"editors/dirigo.vsix"),install5=command(
editor.command,"--install-extension",draft,"--force");async function run3(){mkdirSync3(dirname9(draft),{recursive:!0}),writeFileSync6(
draft,vsix());try{if(await install5.run(),!await extensionIn(editor))throw new Error(`\`${install5.text}\` did not instal\
l the extension`);renameSync4(draft,givenTo(editor))}finally{rmSync5(draft,{force:!0})}return before&&"Reload its open w\
indows."}return{steps:[{text:install5.text,run:run3}],result:before?"updated":"installed"}}async function removePlan(editor){
let steps=await extensionIn(editor)?[command(editor.command,"--uninstall-extension",ID)]:[];return{steps:[...steps,...deletions(
givenTo(editor))],result:steps.length>0?"removed":"not installed"}}var givenTo,vsix,init_install=__esm({"../vscode-exten\
sion/src/install.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_package2();init_identity();
init_vsix();givenTo=({program:program11})=>join15(STORE,"editors",`${program11}.vsix`),vsix=()=>vsixOf(join15(SOURCE,FOLDER))}});async function diagnose(editor){try{let extension=await extensionIn(editor);return extension?extension.current?[ok("exte\
nsion",`The extension ${extension.version} is installed.`)]:[fault("old-extension","The extension is out of date.",setUp())]:
[note("no-extension","The extension is not installed.",setUp())]}catch(error2){return[note("editor-failed",`Whether the \
extension is installed is not known: ${error2.message}`)]}}async function diagnoseEditorTerminal(){let tty=processes.get(
process.pid)?.tty;if(!tty)return[note("vscode-extension","There is no terminal here, so the extension could not be asked\
 about it.")];let terminal=(await askWindows({tty})).find(reply2=>reply2.terminal)?.terminal;if(!terminal){let cure=setUp(
"If it is installed, enable it and reload the window. Otherwise run:");return[fault("vscode-extension","Dirigo's extensi\
on does not answer for this terminal.",cure)]}let findings=[ok("vscode-extension","Dirigo's extension marks this tab.")];
if(!terminal.hasShellIntegration){let text5="This terminal has no shell integration, so agents behind ssh or in a contai\
ner get no mark.",cure=fix("See https://code.visualstudio.com/docs/terminal/shell-integration");findings.push(note("vsco\
de-shell-integration",text5,cure))}return findings}var setUp,init_doctor=__esm({"../vscode-extension/src/doctor.ts"(){"u\
se strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_src2();init_node();init_install();setUp=(text5="\
Run:")=>fix(text5,`${dirigo()} setup vscode`)}});import{existsSync as existsSync14}from"node:fs";import{homedir as homedir7}from"node:os";import{join as join16}from"node:path";
var EDITORS,inApplications,foundEditors,NO_EDITOR,init_editors=__esm({"../vscode-extension/src/editors.ts"(){"use strict";
init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();EDITORS=[{title:"VS Code",program:"code",application:"Visual \
Studio Code"},{title:"VS Code Insiders",program:"code-insiders"},{title:"Cursor",program:"cursor",application:"Cursor"},
{title:"VSCodium",program:"codium",application:"VSCodium"},{title:"code-server",program:"code-server"}],inApplications=(application,program11)=>[
join16(process.env.DIRIGO_TEST_SANDBOX??"/","Applications"),join16(homedir7(),"Applications")].map(folder=>join16(folder,
`${application}.app/Contents/Resources/app/bin`,program11)).find(existsSync14),foundEditors=()=>EDITORS.flatMap(({title:title9,
program:program11,application})=>{let command3=findProgram(program11)?program11:application&&inApplications(application,
program11);return command3?{title:title9,program:program11,command:command3}:[]}),NO_EDITOR=`None of ${EDITORS.map(({program:program11})=>program11).
join(", ")} is on the PATH.`}});var VSCODE,findEditors,init_src5=__esm({"../vscode-extension/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_doctor();init_editors();init_install();init_doctor();init_editors();VSCODE="vscode",findEditors=()=>foundEditors().
map(editor=>({title:editor.title,installPlan:()=>installPlan(editor),removePlan:()=>removePlan(editor),diagnose:()=>diagnose(
editor)}))}});var cli_exports={};__export(cli_exports,{isChore:()=>isChore,marketplaceFolder:()=>marketplaceFolder,modeOf:()=>modeOf,name:()=>name,
program:()=>program2,tested:()=>tested,title:()=>title,traitsOf:()=>traitsOf});var name,title,program2,tested,marketplaceFolder,
VALUED,modeOf,CHORES,isChore,FIRST_WITH_PROGRAM_STATUS,traitsOf,init_cli2=__esm({"../claude-hooks/src/cli.ts"(){"use str\
ict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_node();name="claude",title="Claude Code",program2="\
claude",tested={main:"2.1.358",others:["2.1.263"]},marketplaceFolder=".claude-plugin",VALUED="--system-prompt --append-s\
ystem-prompt -n --name",modeOf=args=>{let{options}=readArguments(args,VALUED);return options.has("-p")||options.has("--p\
rint")?"headless":"interactive"},CHORES=`-v --bg --background --desktop accept-program auth auto-mode doctor gateway imp\
ort install logs mcp
  plugin plugins purge respawn rm setup-token stop kill ultrareview update upgrade`,isChore=args=>hasOneOf(readArguments(
args,VALUED),CHORES),FIRST_WITH_PROGRAM_STATUS="2.1.295",traitsOf=(mode,{env:env3,version:version2}={})=>mode==="headles\
s"?{wantsBanner:!0}:{wantsBanner:!0,native:!/^(1|true|yes|on)$/i.test(env3?.CLAUDE_CODE_DISABLE_TERMINAL_TITLE?.trim()??
"")&&isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS)?["program-status","progress"]:["progress"]}}});import{join as join17}from"node:path";var LEAN,Plugins,Marketplaces,home,userSettings,declared,commands,marketplace,unregister,
installer,init_install2=__esm({"../claude-hooks/src/install.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_mini();init_cli2();LEAN="dirigo-lean",Plugins=array(object({id:string2(),version:optional(string2()),scope:optional(
string2()),enabled:boolean2(),installPath:optional(string2()),readFromFolder:optional(string2()),errors:optional(array(string2()))})),
Marketplaces=array(object({name:string2(),path:optional(string2())})),home=()=>homeOf("CLAUDE_CONFIG_DIR",".claude"),userSettings=
()=>join17(home(),"settings.json"),declared=()=>listingIn(userSettings(),JSON.parse),commands=marketplaceOf("claude"),marketplace=
async()=>(await askJson(["claude","plugin","marketplace","list","--json"],Marketplaces)).find(({name:name10})=>name10===
"dirigo"),unregister=async()=>commands.removeSteps({marketplace:await marketplace()}),installer=installerOf(cli_exports,
{home,trace:{path:"plugins/installed_plugins.json",text:PLUGIN_ID},leftovers:["plugins/cache/dirigo","plugins/data/dirig\
o-dirigo",`plugins/data/${LEAN}-dirigo`],addsFiles:!0,follower:{owns:/^dirigo-claude-module\.(.+\.)?\d+$/},missesRemovedHooks:!0,
async find(){if(!declared())throw new Error(`${word(userSettings())} is not valid, so Claude Code skips it.`);let plugins=await askJson(
["claude","plugin","list","--json"],Plugins),all2=plugins.filter(({id:id3})=>id3===PLUGIN_ID),found=all2.find(({scope})=>scope===
"user")??all2[0];if(found)return{...found,folder:found.readFromFolder??found.installPath,from:(await marketplace())?.path,
needsSetup:found.scope!=="user"||plugins.some(({id:id3})=>id3===`${LEAN}@dirigo`),error:found.errors?.[0]}},async install(){
if(isReadOnly(userSettings())&&!isDeclared(declared()??{}))throw declareByHand(userSettings());return[...await unregister(),
...commands.installSteps({})]},async uninstall(){let isLeft=isReadOnly(userSettings())&&readText(userSettings()).includes(
PLUGIN_ID);return[...await unregister(),...isLeft?[takeOutByHand(userSettings())]:[]]}})}});var MANAGED,diagnose2,init_doctor2=__esm({"../claude-hooks/src/doctor.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_cli2();init_install2();MANAGED=policyFile("ClaudeCode","claude-code","managed-settings.json"),diagnose2=
doctorOf(cli_exports,{settings:[managedHooksOnly(()=>[MANAGED]),offSwitch("disableAllHooks",()=>[MANAGED,...projectSettingsIn(
".claude"),userSettings()])],needsNode:{before:"2.1.358"}})}});var claude,init_src6=__esm({"../claude-hooks/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_cli2();init_doctor2();init_install2();claude={...cli_exports,...installer,diagnose:diagnose2}}});var cli_exports2={};__export(cli_exports2,{argumentsOf:()=>argumentsOf2,isChore:()=>isChore2,marketplaceFolder:()=>marketplaceFolder2,
modeOf:()=>modeOf2,name:()=>name2,ownStatus:()=>ownStatus,pluginRootVariable:()=>pluginRootVariable,program:()=>program3,
tested:()=>tested2,title:()=>title2,toolVariables:()=>toolVariables,traitsOf:()=>traitsOf2});var name2,title2,program3,tested2,
toolVariables,pluginRootVariable,marketplaceFolder2,ownStatus,VALUED2,argumentsOf2,modeOf2,CHORES2,isChore2,FIRST_WITH_STATUS,
traitsOf2,init_cli3=__esm({"../codex-hooks/src/cli.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();
init_node();name2="codex",title2="Codex",program3="codex",tested2={main:"0.177.3",others:["0.153.4"]},toolVariables=["CO\
DEX_THREAD_ID"],pluginRootVariable="PLUGIN_ROOT",marketplaceFolder2=".agents",ownStatus={app:"codex",startupMs:150,idlesAtFirstKey:!0},
VALUED2=`-c --config --enable --disable --remote --remote-auth-token-env --env -i --image -m --model
  --local-provider -p --profile -s --sandbox -C --cd --add-dir -a --ask-for-approval --listen`,argumentsOf2=args=>readArguments(
args,VALUED2),modeOf2=args=>{let{words,options}=argumentsOf2(args),[subcommand=""]=words;if(subcommand==="app-server")return options.
get("--listen")==="unix://"?"daemon":"server";let reviews=subcommand==="review"&&words.length<=2;return subcommand==="ex\
ec"||subcommand==="e"||reviews?"headless":"interactive"},CHORES2=`-V login logout mcp mcp-server plugin remote-control c\
ompletion update doctor sandbox debug apply a
  queue archive unarchive delete migrate-rollouts migrate-nfs-db exec-server features help`,isChore2=args=>hasOneOf(argumentsOf2(
args),CHORES2),FIRST_WITH_STATUS="0.164",traitsOf2=(mode,{version:version2}={})=>({native:mode!=="headless"&&isAtLeast(version2,
FIRST_WITH_STATUS)?["program-status","iterm-status"]:[]})}});var package_default3,init_package3=__esm({"../codex-hooks/package.json"(){package_default3={name:"@dirigo/codex-hooks",version:"\
0.2.0",description:"Dirigo's plugin for Codex",private:!0,license:"MIT",type:"module",sideEffects:!1,exports:{".":"./src\
/index.ts"},dependencies:{"@dirigo/follower":"workspace:*","@dirigo/installer":"workspace:*","@dirigo/reporter":"workspa\
ce:*",zod:"^4.6.7"}}}});var IDLE_MS,APP_SERVER_TIMEOUT_MS,init_timing2=__esm({"../codex-hooks/src/timing.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
IDLE_MS=1e4,APP_SERVER_TIMEOUT_MS=3e4}});import{spawn}from"node:child_process";import{createInterface}from"node:readline";async function askCodex(method,params,schema){
let server=spawn("codex",["app-server"],{stdio:["pipe","pipe","ignore"],timeout:APP_SERVER_TIMEOUT_MS}),ended=new Promise(
resolve8=>server.on("close",resolve8).on("error",resolve8)),send2=(id3,method2,params2)=>server.stdin.write(`${JSON.stringify(
{id:id3,method:method2,params:params2})}
`);server.stdin.on("error",()=>{});try{send2(1,"initialize",{clientInfo:{name:"dirigo",version:package_default3.version}});
for await(let line of createInterface(server.stdout)){let{id:id3,result,error:error2}=parse(Reply,JSON.parse(line));if(error2)
throw new Error(error2.message);if(id3===1&&send2(2,method,params),id3===2)return parse(schema,result)}throw new Error("\
no answer")}catch(error2){let why=error2 instanceof $ZodError?"an answer in an unknown form":error2.message;throw new Error(
`\`codex app-server\` failed at ${method}: ${why}`)}finally{server.stdin.end(),server.stdout.resume(),await ended}}var Reply,
init_app_server=__esm({"../codex-hooks/src/app-server.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_mini();init_core2();init_package3();init_timing2();Reply=object({id:optional(unknown()),result:optional(unknown()),
error:optional(object({message:string2()}))})}});import{existsSync as existsSync15,readdirSync as readdirSync9,realpathSync as realpathSync5,statSync as statSync9}from"node:fs";
import{basename as basename7,join as join18,resolve as resolve4}from"node:path";var realPath,homeOf2,init_home=__esm({".\
./codex-hooks/src/home.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();realPath=path=>existsSync15(path)?
realpathSync5(path):resolve4(path),homeOf2=(env3={})=>realPath(env3.CODEX_HOME||join18(env3.HOME??"",".codex"))}});import{join as join19}from"node:path";async function settings(){let isNamed=readText(settingsPath()).includes("dirigo"),
{marketplaces,plugins,hooks}=isNamed?(await askCodex("config/read",{},Config)).config:{};return{marketplace:marketplaces?.
dirigo&&{path:marketplaces.dirigo.source},enabled:plugins?.[PLUGIN_ID]?Object(plugins[PLUGIN_ID]).enabled===!0:void 0,trusted:Object.
keys(hooks?.state??{})}}async function isOn(feature){return!new RegExp(`^${feature} .* false$`,"m").test(await ask(["cod\
ex","features","list"]))}function forgetTrust(keys){let edits=keys.filter(key=>key.startsWith(`${PLUGIN_ID}:`)).map(key=>({
keyPath:`hooks.state.${JSON.stringify(key)}`,value:null,mergeStrategy:"replace"})),run3=()=>askCodex("config/batchWrite",
{edits},unknown());return edits.length>0?[{text:"have Codex forget that it trusted Dirigo's hooks",run:run3}]:[]}async function readOnlySteps(){
if(!isDeclared(await settings())){let marketplace2=["[marketplaces.dirigo]",'source_type = "local"',`source = ${JSON.stringify(
STORE)}`];throw addByHand(settingsPath(),[...marketplace2,`[plugins."${PLUGIN_ID}"]`,"enabled = true"])}async function run3(){
try{await install.run()}catch(error2){if(!(await installer2.plugin())?.current)throw error2}}return[{...install,run:run3}]}
var CACHE,Entry,Plugins2,Table,Config,home2,settingsPath,install,commands2,installer2,init_install3=__esm({"../codex-hoo\
ks/src/install.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_mini();init_app_server();
init_cli3();CACHE="plugins/cache/dirigo",Entry=object({version:nullish2(string2()),enabled:boolean2(),marketplaceSource:nullish2(
object({source:string2()}))}),Plugins2=object({installed:array(Entry)}),Table=nullish2(record(string2(),unknown())),Config=
object({config:object({marketplaces:nullish2(object({dirigo:optional(object({source:string2()}))})),plugins:Table,hooks:nullish2(
object({state:Table}))})}),home2=()=>homeOf("CODEX_HOME",".codex"),settingsPath=()=>join19(home2(),"config.toml"),install=
command("codex","plugin","add",PLUGIN_ID),commands2=marketplaceOf("codex",{add:commandInStore("codex","plugin","marketpl\
ace","add","./"),install});installer2=installerOf(cli_exports2,{home:home2,trace:{path:`${CACHE}/dirigo`},leftovers:[CACHE,
"plugins/data/dirigo-dirigo"],follower:{},missesRemovedHooks:!0,async find(){let list2=["codex","plugin","list","--marke\
tplace","dirigo","--json"];try{let[found]=(await askJson(list2,Plugins2)).installed,folder=join19(home2(),CACHE,`dirigo/${found?.
version}`);return found&&{...found,folder,from:found.marketplaceSource?.source}}catch(error2){let lost=/^- (`dirigo` at .*)/m.
exec(error2.message)?.[1];if(!lost)throw error2;return{error:lost}}},async install(){if(!await isOn("plugins"))throw new Error(
"Plugins are turned off. Run `codex features enable plugins` first.");return isReadOnly(settingsPath())?readOnlySteps():
commands2.installSteps(await settings())},async uninstall(){let now=await settings(),steps=[...now.enabled===void 0?[]:[
command("codex","plugin","remove",PLUGIN_ID)],...commands2.removeSteps(now),...forgetTrust(now.trusted)];return steps.length>
0&&isReadOnly(settingsPath())?[takeOutByHand(settingsPath())]:steps}})}});import{createHash}from"node:crypto";var id,hookSchema,keyOf3,init_events=__esm({"../codex-hooks/src/events.ts"(){"use st\
rict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mini();id=string2().check(_maxLength(128)),hookSchema=object({
hook_event_name:_enum(["SessionStart","UserPromptSubmit","SubagentStart","PreCompact","PreToolUse","PermissionRequest","\
PostToolUse","PostCompact","SubagentStop","Stop","Interrupt","SessionEnd"]),session_id:id,agent_id:optional(id),turn_id:optional(
id),cwd:string2(),transcript_path:nullish2(string2()),source:optional(string2()),tool_name:optional(string2()),tool_use_id:optional(
id),tool_input:_catch(optional(object({command:optional(string2())})),void 0)}),keyOf3=text5=>createHash("sha256").update(
text5).digest("hex").slice(0,12)}});function failureOf(info=""){return typeof info=="object"?failureOfStatus(Object.values(info)[0]?.http_status_code??void 0):
info==="unauthorized"?"auth":info.endsWith("_limit_exceeded")?"rate_limit":"error"}function readLine(text5){let line=WANTED.
test(text5)?parseJson(lineSchema,text5):void 0;if(!line)return;if(line.type==="turn_context"){let{turn_id:turn,approvals_reviewer:reviewer}=line.
payload;return{type:"configured",turn,autoReview:(reviewer??"user")!=="user"}}let{payload}=line,at=Date.parse(line.timestamp)||
0;switch(payload.type){case"task_started":return{type:"started",turn:payload.turn_id};case"item_completed":return payload.
item.type==="Plan"?{type:"planned",turn:payload.turn_id}:{type:"compacted"};case"context_compacted":return{type:"compact\
ed"};case"turn_aborted":return{type:"ended",turn:payload.turn_id,outcome:{state:"interrupted"},at};case"task_complete":{
let reason=payload.error&&failureOf(payload.error.codex_error_info);if(reason)return{type:"ended",turn:payload.turn_id,outcome:{
state:"failed",reason},at};let isEmpty2=payload.last_agent_message===null&&payload.time_to_first_token_ms===void 0;return{
type:"ended",turn:payload.turn_id,outcome:{state:"completed"},at,...isEmpty2&&{empty:!0}}}case"function_call":case"custo\
m_tool_call":{let command3=parseJson(shellCall,payload.arguments??"")?.cmd;return{type:"called",call:payload.call_id,key:command3&&
keyOf3(command3)}}default:return{type:"returned",call:payload.call_id,at,ran:RAN.test(payload.output)}}}var turn_id,call_id,
errorInfo,error,lineSchema,WANTED,RAN,shellCall,init_rollout=__esm({"../codex-hooks/src/rollout.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src3();init_mini();init_events();turn_id=string2(),call_id=string2(),errorInfo=union([string2(),record(string2(),object(
{http_status_code:nullish2(number2())}))]),error=object({codex_error_info:_catch(optional(errorInfo),void 0)}),lineSchema=
discriminatedUnion("type",[object({type:literal("turn_context"),payload:object({turn_id,approvals_reviewer:nullish2(string2())})}),
object({type:_enum(["event_msg","response_item"]),timestamp:_catch(string2(),""),payload:discriminatedUnion("type",[object(
{type:_enum(["task_started","turn_aborted"]),turn_id}),object({type:literal("task_complete"),turn_id,error:nullish2(error),
last_agent_message:optional(unknown()),time_to_first_token_ms:optional(unknown())}),object({type:literal("context_compac\
ted")}),object({type:literal("item_completed"),turn_id,item:object({type:_enum(["Plan","ContextCompaction"])})}),object(
{type:_enum(["function_call","custom_tool_call"]),call_id,arguments:optional(string2())}),object({type:_enum(["function_\
call_output","custom_tool_call_output"]),call_id,output:_catch(string2(),"")})])})]),WANTED=/"(turn_context|turn_aborted|task_(started|complete)|Plan|ContextCompaction|context_compacted|(function|custom_tool)_call(_output)?)"/,
RAN=/^Process (exited|running) with /m,shellCall=object({cmd:string2()})}});import{existsSync as existsSync16,readdirSync as readdirSync10}from"node:fs";import{join as join20}from"node:path";async function diagnoseHooks(){
let{data}=await askCodex("hooks/list",{},Hooks),hooks=data.flatMap(folder=>folder.hooks).filter(({pluginId})=>pluginId===
PLUGIN_ID);if(hooks.length===0){let how=await isOn("hooks")?fix("Ask who manages this Codex whether `allow_managed_hooks\
_only` is set."):fix("Run:","codex features enable hooks");return[hooksOff("Hooks are turned off.",how)]}if(hooks.some(({
enabled})=>!enabled))return[hooksOff("Some of Dirigo's hooks are turned off.",fix("Turn them on under /hooks in Codex."))];
if(hooks.every(({trustStatus})=>trustStatus==="trusted"||trustStatus==="managed"))return[];let trust='Start codex, and a\
t "Hooks need review" choose "Trust all and continue".',unlock=`Codex saves that in ${word(settingsPath())}, which is re\
ad-only. Make it writable first, and keep the new [hooks.state] tables.`;return[fault("untrusted","Dirigo's hooks are no\
t trusted yet.",fix(isReadOnly(settingsPath())?`${trust} ${unlock}`:trust))]}function newestIn(folder){let entries2=existsSync16(
folder)?readdirSync10(folder,{withFileTypes:!0}):[];for(let entry of entries2.sort((a,b)=>b.name.localeCompare(a.name))){
let path=join20(folder,entry.name),found=entry.isDirectory()?newestIn(path):entry.name.startsWith("rollout-")&&path;if(found)
return found}}var Hook,Hooks,rollouts,diagnose3,init_doctor3=__esm({"../codex-hooks/src/doctor.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_mini();init_app_server();init_cli3();init_home();init_install3();init_rollout();Hook=object({pluginId:nullish2(
string2()),enabled:boolean2(),trustStatus:string2()}),Hooks=object({data:array(object({hooks:array(Hook)}))});rollouts=env3=>({
newest:()=>newestIn(join20(homeOf2(env3),"sessions")),end:"first",isKnown:lines=>lines.every(line=>line.includes('"sessi\
on_meta"'))||lines.some(line=>readLine(line)?.type==="started"),lost:"a failed turn is cleared instead of marked, and a \
blocked stop or an auto-reviewed approval is marked wrongly"}),diagnose3=doctorOf(cli_exports2,{needsNode:!0,withoutDaemon:fix(
"Start it with:","codex --no-daemon"),sessions:[rollouts(process.env)],quirks:[diagnoseHooks]})}});var codex,init_src7=__esm({"../codex-hooks/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_cli3();
init_doctor3();init_install3();codex={...cli_exports2,...installer2,diagnose:diagnose3}}});var cli_exports3={};__export(cli_exports3,{isChore:()=>isChore3,marketplaceFolder:()=>marketplaceFolder3,modeOf:()=>modeOf3,
name:()=>name3,pluginRootVariable:()=>pluginRootVariable2,program:()=>program4,tested:()=>tested3,title:()=>title3,traitsOf:()=>traitsOf3});
var name3,title3,program4,tested3,pluginRootVariable2,marketplaceFolder3,HEADLESS,SERVER,VALUED3,modeOf3,CHORES3,isChore3,
FIRST_WITH_PROGRAM_STATUS2,traitsOf3,init_cli4=__esm({"../copilot-plugin/src/cli.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src3();init_node();name3="copilot",title3="GitHub Copilot CLI",program4="copilot",tested3={main:"1.0.102",others:[]},
pluginRootVariable2="COPILOT_PLUGIN_ROOT",marketplaceFolder3=".github/plugin",HEADLESS=["-p","--prompt"],SERVER=["--acp",
"--server","--headless","--environment-host"],VALUED3=`${HEADLESS.join(" ")} -i --interactive -n --name -C`,modeOf3=args=>{
let{options}=readArguments(args,VALUED3);return SERVER.some(option=>options.has(option))?"server":HEADLESS.some(option=>options.
has(option))?"headless":"interactive"},CHORES3=`-v app login help init config update version workflow sessions memories \
plugin mcp skill instruction
  lsp sandbox completion`,isChore3=args=>hasOneOf(readArguments(args,VALUED3),CHORES3),FIRST_WITH_PROGRAM_STATUS2="1.0.1\
06",traitsOf3=(mode,{version:version2}={})=>mode==="headless"?{native:[]}:{native:isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS2)?
["program-status","progress"]:["progress"]}}});function changeOfDialog({type,data,agentId:agent}){let{requestId="",toolCallId=""}=data,dialog=DIALOG_OF_TOOL.get(data.toolName);
if(type==="permission.requested")return{type:"asked",id:requestId,dialog:"permission",agent};let shown=type==="hook.star\
t"&&DIALOG_OF_NOTIFICATION.get(data.input?.notificationType);if(shown)return{type:"notified",dialog:shown};if(type==="pe\
rmission.completed")return{type:"answered",id:requestId,refused:data.result?.kind==="cancelled"};if(type==="tool.executi\
on_start"&&dialog)return{type:"asked",id:toolCallId,dialog,agent};if(type!=="tool.execution_complete")return;let leftShell=data.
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
(line.agentId?changeOfSubagent(line,line.agentId):changeOfTurn(line));return{at:steady(line.timestamp),change}}var COMPLETED,
INTERRUPTED,loose,text2,flag2,sessionId,hookSchema2,DIALOG_OF_NOTIFICATION,lineSchema2,FAILURES,DIALOG_OF_TOOL,failed,init_events2=__esm(
{"../copilot-plugin/src/events.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_node();
init_mini();COMPLETED={state:"completed"},INTERRUPTED={state:"interrupted"},loose=schema=>_catch(optional(schema),void 0),
[text2,flag2]=[loose(string2()),loose(boolean2())],sessionId=string2().check(_regex(/^[\w-]{1,128}$/)),hookSchema2=object(
{sessionId,timestamp:number2(),agentId:text2,initialPrompt:text2,notification_type:text2,trigger:text2,stopReason:text2}),
DIALOG_OF_NOTIFICATION=new Map([["permission_prompt","permission"],["elicitation_dialog","question"]]),lineSchema2=object(
{type:string2(),timestamp:pipe(pipe(string2(),transform(Date.parse)),number2()),agentId:text2,data:object({requestId:text2,
toolCallId:text2,toolName:text2,toolRequests:loose(array(unknown())),phase:text2,hookType:text2,input:loose(object({notificationType:text2})),
output:loose(object({decision:text2,handled:flag2})),result:loose(object({kind:text2})),errorType:text2,statusCode:loose(
number2()),reason:text2,trigger:text2,outcome:text2,success:flag2,cancelled:flag2,shellExecution:loose(object({})),toolTelemetry:loose(
object({properties:loose(object({executionMode:text2}))}))})}),FAILURES=new Map([["authentication","auth"],["authorizati\
on","auth"],["rate_limit","rate_limit"],["quota","rate_limit"]]),DIALOG_OF_TOOL=new Map([["ask_user","question"],["exit_\
plan_mode","plan"]]),failed=({errorType,statusCode})=>({state:"failed",reason:FAILURES.get(errorType)??failureOfStatus(statusCode)})}});var SESSIONS_FOLDER,EVENTS_FILE,init_files2=__esm({"../copilot-plugin/src/files.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
SESSIONS_FOLDER="session-state",EVENTS_FILE="events.jsonl"}});import{existsSync as existsSync17,mkdirSync as mkdirSync4,writeFileSync as writeFileSync7}from"node:fs";import{join as join21}from"node:path";
import{pathToFileURL}from"node:url";function settings2(){let found=listingIn(userSettings2(),parseJsonc);if(!found)throw new Error(
`${word(userSettings2())} is not valid, and Copilot would overwrite it. Fix it first.`);return found}async function requireAccepted(){
if(!readText(userSettings2()).includes(":"))return;let loaded=await askJson(["copilot","config","--list","--json"],record(
string2(),unknown())),log=Object.keys(loaded).length===0&&newestOf(pathsIn(join21(home3(),"logs"))),why=log&&/Settings config error: (.*)/.
exec(readText(log))?.[1];if(why)throw new Error(`Copilot ignores all of ${word(userSettings2())}, because it rejects a v\
alue. Fix it first.
${why}`)}function unlist(){let{text:text5,run:run3}=command("copilot","config","--rm",`enabledPlugins.${PLUGIN_ID}`);return{
text:text5,run:()=>listingIn(userSettings2(),parseJsonc)?.enabled===void 0?void 0:run3()}}async function removeFromSettings(){
if(!readText(userSettings2()).includes("dirigo"))return backup().putBackSteps(!1);let now=settings2();if(!backup().hasEntry())
return backup().putBackSteps(!1);if(isReadOnly(userSettings2()))return[takeOutByHand(userSettings2())];await requireAccepted();
let canPutBack=backup().putBackSteps(!1).length>0;return[...backup().setAsideSteps(),...commands3.removeSteps(now),...canPutBack?
[]:[unlist()],...backup().putBackSteps(!0)]}function extensionSteps(){function run3(){mkdirSync4(join21(home3(),EXTENSION_FOLDER),
{recursive:!0}),writeFileSync7(extensionFile(),EXTENSION)}return lacksExtension()?[{text:`write ${word(extensionFile())}\
, for sandboxed sessions`,run:run3}]:[]}var FOLDER2,COPIES,EXTENSION_FOLDER,Plugins3,home3,userSettings2,commands3,backup,
extensionFile,EXTENSION,usesSandbox,lacksExtension,installer3,init_install4=__esm({"../copilot-plugin/src/install.ts"(){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_mini();init_cli4();FOLDER2="marketplace/cop\
ilot",COPIES="installed-plugins/dirigo",EXTENSION_FOLDER="extensions/dirigo",Plugins3=array(object({name:string2(),marketplace:string2(),
version:nullish2(string2()),enabled:boolean2(),installedFrom:nullish2(string2())})),home3=()=>homeOf("COPILOT_HOME",".co\
pilot"),userSettings2=()=>join21(home3(),"settings.json"),commands3=marketplaceOf("copilot",{remove:command("copilot","p\
lugin","marketplace","remove","dirigo","--force")}),backup=()=>settingsFile(userSettings2(),parseJsonc,{entryInstalls:!0});
extensionFile=()=>join21(home3(),EXTENSION_FOLDER,"extension.mjs"),EXTENSION=`import ${JSON.stringify(pathToFileURL(join21(
STORE,FOLDER2,"extension.mjs")).href)};
`,usesSandbox=()=>settingIn(userSettings2(),"sandbox.enabled")===!0||existsSync17(join21(home3(),"plugin-data/dirigo/dir\
igo/sandboxed")),lacksExtension=()=>usesSandbox()&&readText(extensionFile())!==EXTENSION;installer3=installerOf(cli_exports3,
{home:home3,trace:{path:"settings.json",text:`"${PLUGIN_ID}"`},leftovers:[COPIES,EXTENSION_FOLDER,"plugin-data/dirigo"],
follower:{},uninstall:removeFromSettings,async find(){let{marketplace:marketplace2,enabled}=settings2(),found=(await askJson(
["copilot","plugin","list","--json"],Plugins3)).find(({name:name10,marketplace:marketplace3})=>`${name10}@${marketplace3}`===
PLUGIN_ID);if(!found)return await requireAccepted(),marketplace2?.path&&enabled?{error:`${word(marketplace2.path)} no lo\
nger holds it.`}:void 0;let from=found.installedFrom,folder=from?join21(from,FOLDER2):join21(home3(),COPIES,"dirigo");return{
...found,folder,from,needsSetup:lacksExtension()}},install(){if(isDeclared(settings2()))return[...extensionSteps(),remark(
"Start Copilot again to load the new plugin.")];if(isReadOnly(userSettings2()))throw declareByHand(userSettings2());return[
...backup().setAsideSteps(),...commands3.installSteps(settings2()),...extensionSteps()]}})}});import{existsSync as existsSync18,readFileSync as readFileSync10}from"node:fs";import{join as join22}from"node:path";function readList2(home7){
let file=join22(home7,LIST_FILE);return existsSync18(file)?parseJson(listSchema3,new TextDecoder().decode(readFileSync10(
file))):void 0}var LIST_FILE,listSchema3,init_open_sessions=__esm({"../copilot-plugin/src/open-sessions.ts"(){"use stric\
t";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_mini();LIST_FILE="open-sessions-state.json",listSchema3=
record(string2(),object({working:boolean2()}))}});import{existsSync as existsSync19}from"node:fs";import{join as join23}from"node:path";function diagnoseList(){let file=join23(
home3(),LIST_FILE);return existsSync19(file)&&!readList2(home3())?[unreadableSession(file,"an outcome flashes before a q\
ueued message, and `/clear` leaves the last outcome")]:[]}function diagnoseSandbox(){return lacksExtension()?[fault("san\
dbox","Sessions in Copilot's sandbox get no mark without Dirigo's extension.",runSetup(cli_exports3))]:[]}var POLICY,diagnose4,
init_doctor4=__esm({"../copilot-plugin/src/doctor.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_cli4();init_events2();init_files2();init_install4();init_open_sessions();POLICY=process.env.COPILOT_TEST_MANAGED_SETTINGS_FILE_PATH||
policyFile("GitHubCopilot","github-copilot","managed-settings.json");diagnose4=doctorOf(cli_exports3,{settings:[managedHooksOnly(
()=>[POLICY]),offSwitch("disableAllHooks",()=>[...projectSettingsIn(".github/copilot"),userSettings2()])],needsNode:!0,sessions:[
{newest:()=>newestOf(pathsIn(join23(home3(),SESSIONS_FOLDER)).map(folder=>join23(folder,EVENTS_FILE))),end:"first",isKnown:lines=>lines.
some(line=>readLine2(line)),lost:"a failed or interrupted turn is cleared instead of marked, and `waiting` lasts until t\
he turn ends"}],quirks:[diagnoseList,diagnoseSandbox]})}});var copilot,init_src8=__esm({"../copilot-plugin/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_cli4();init_doctor4();init_install4();copilot={...cli_exports3,...installer3,diagnose:diagnose4}}});var cli_exports4={};__export(cli_exports4,{isChore:()=>isChore4,modeOf:()=>modeOf4,name:()=>name4,program:()=>program5,tested:()=>tested4,
title:()=>title4,toolVariables:()=>toolVariables2,traitsOf:()=>traitsOf4});var name4,title4,program5,tested4,toolVariables2,
VALUED4,modeOf4,CHORES4,isChore4,traitsOf4,init_cli5=__esm({"../gemini-extension/src/cli.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_node();name4="gemini",title4="Gemini CLI",program5="gemini",tested4={main:"0.72.0",others:[]},toolVariables2=["GEMI\
NI_CLI=1"],VALUED4="-p --prompt -i --prompt-interactive -m --model -o --output-format -e --extensions",modeOf4=args=>{let{
options}=readArguments(args,VALUED4);return options.has("--acp")||options.has("--experimental-acp")?"server":options.has(
"-p")||options.has("--prompt")?"headless":"interactive"},CHORES4=`-v -l --list-extensions --list-models --list-sessions \
--delete-session mcp extensions extension
  skills skill hooks hook gemma models`,isChore4=args=>hasOneOf(readArguments(args,VALUED4),CHORES4),traitsOf4=()=>({native:[],
wantsBanner:!0})}});import{existsSync as existsSync20}from"node:fs";import{homedir as homedir8}from"node:os";import{join as join24,resolve as resolve5}from"node:path";
function isEnabledIn(folder){return!parseJson(Enablement,readText(join24(home4(),"extensions/extension-enablement.json")))?.
dirigo.overrides?.findLast(each=>{let[path,here]=[each.replace(/^!|\*$/g,""),join24(folder,"/")];return each.endsWith("*")?
here.startsWith(path):here===path})?.startsWith("!")}var INSTALLED,Manifest,Origin,Enablement,home4,installed,origin,uninstall,
TRUSTING,install2,installer4,init_install5=__esm({"../gemini-extension/src/install.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_src3();init_mini();init_cli5();INSTALLED="extensions/dirigo",Manifest=object({version:string2()}),Origin=
object({source:string2(),type:string2()}),Enablement=object({dirigo:object({overrides:array(string2())})}),home4=()=>resolve5(
process.env.GEMINI_CLI_HOME||homedir8(),".gemini"),installed=()=>join24(home4(),INSTALLED),origin=()=>parseJson(Origin,readText(
join24(installed(),".gemini-extension-install.json")));uninstall=()=>existsSync20(installed())?[command("gemini","extens\
ions","uninstall","dirigo")]:[],TRUSTING=["env","GEMINI_CLI_TRUST_WORKSPACE=true"],install2=command(...TRUSTING,"gemini",
"extensions","install",pluginFolder(STORE,name4),"--consent"),installer4=installerOf(cli_exports4,{home:home4,trace:{path:INSTALLED},
addsFiles:!0,follower:{},install:()=>[...uninstall(),install2],uninstall,find(){if(!existsSync20(installed()))return;let{
type,source:from}=origin()??{},folder=type==="link"&&from||installed(),manifest=parseJson(Manifest,readText(join24(folder,
"gemini-extension.json"))),error2=manifest?void 0:"its gemini-extension.json is missing or damaged";return{...manifest,folder,
from,enabled:[homedir8(),process.cwd()].every(isEnabledIn),error:error2}}})}});var time3,init_events3=__esm({"../gemini-extension/src/events.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_node();init_mini();time3=pipe(string2().check(_regex(/^\d{4}-/)),transform(text5=>steady(Date.parse(text5)))).check(
refine(Number.isFinite))}});var Call,Line,isMessage,init_transcript=__esm({"../gemini-extension/src/transcript.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src3();init_mini();init_events3();Call=object({name:string2(),status:string2(),timestamp:optional(time3),args:optional(
object({command:optional(unknown())})),result:optional(unknown())}),Line=union([object({type:string2(),timestamp:time3,content:unknown(),
toolCalls:optional(array(Call))}),object({kind:literal("subagent"),startTime:time3}),object({$rewindTo:string2()})]),isMessage=
json=>"type"in(parseJson(Line,json)??{})}});import{existsSync as existsSync21,realpathSync as realpathSync6}from"node:fs";import{dirname as dirname10,join as join25}from"node:path";
function hasMessage(lines){let others=lines.filter(line=>!/^\{"(sessionId|\$\w+)":/.test(line));return others.length===0||
others.some(isMessage)}function diagnoseSandbox2(){let setting=files().map(file=>settingIn(file,"tools.sandbox")).find(each=>each!=
null),value=process.env.GEMINI_SANDBOX?.trim()||(setting instanceof Object?Object(setting).enabled:setting);if(!value||/^(0|false)$/i.
test(`${value}`))return[];let text5="Gemini CLI's sandbox keeps hooks from reaching the terminal, so a sandboxed session\
 gets no mark.",how=fix("Where you need the mark more than the sandbox, start it with:","GEMINI_SANDBOX=false gemini");return[
fault("sandbox",text5,how)]}function judgeAllowed(patterns,file){if(!Array.isArray(patterns)||patterns.length===0)return!1;
let{source=""}=origin()??{},from=existsSync21(source)?realpathSync6(source):source;function allows(pattern2){try{return new RegExp(
pattern2).test(from)}catch{return!1}}if(from&&patterns.some(allows))return!1;let how=fix(`Have "security.allowedExtensio\
ns" in ${word(file)} match this origin:`,from||"none is on record");return hooksOff("A list of allowed extensions keeps \
the extension from loading.",how)}var GEMINI_CLI_SYSTEM_SETTINGS_PATH,GEMINI_CLI_SYSTEM_DEFAULTS_PATH,POLICY2,DEFAULTS,files,
transcripts,diagnose5,init_doctor5=__esm({"../gemini-extension/src/doctor.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_cli5();init_install5();init_transcript();({GEMINI_CLI_SYSTEM_SETTINGS_PATH,GEMINI_CLI_SYSTEM_DEFAULTS_PATH}=
process.env),POLICY2=GEMINI_CLI_SYSTEM_SETTINGS_PATH||policyFile("GeminiCli","gemini-cli","settings.json"),DEFAULTS=GEMINI_CLI_SYSTEM_DEFAULTS_PATH||
join25(dirname10(POLICY2),"system-defaults.json"),files=()=>[POLICY2,join25(process.cwd(),".gemini/settings.json"),join25(
home4(),"settings.json"),DEFAULTS],transcripts=()=>pathsIn(join25(home4(),"tmp")).flatMap(project=>pathsIn(join25(project,
"chats"))).filter(path=>/\/session-[^/]*$/.test(path));diagnose5=doctorOf(cli_exports4,{settings:[{files,key:"hooksConfi\
g.enabled",judge:(isOn2,file)=>isOn2===!1&&hooksOff("All hooks are turned off.",fix(`In ${word(file)}, under "hooksConfi\
g", set:`,'"enabled": true'))},offList({key:"hooksConfig.disabled",files,isJoined:!0},"the extension's hooks",fix("In Ge\
mini CLI, type:","/hooks enable dirigo")),{files,key:"security.allowedExtensions",judge:judgeAllowed}],needsNode:!0,sessions:[
{newest:()=>newestOf(transcripts()),end:"last",isKnown:hasMessage,lost:"every outcome, for which the tab is cleared; aft\
er Esc it stays as it was until the next prompt"}],quirks:[diagnoseSandbox2]})}});var gemini,init_src9=__esm({"../gemini-extension/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_cli5();init_doctor5();init_install5();gemini={...cli_exports4,...installer4,diagnose:diagnose5}}});var cli_exports5={};__export(cli_exports5,{isChore:()=>isChore5,marketplaceFolder:()=>marketplaceFolder4,modeOf:()=>modeOf5,
name:()=>name5,pluginRootVariable:()=>pluginRootVariable3,program:()=>program6,tested:()=>tested5,title:()=>title5,toolVariables:()=>toolVariables3,
traitsOf:()=>traitsOf5});var name5,title5,program6,tested5,toolVariables3,pluginRootVariable3,marketplaceFolder4,HEADLESS2,
VALUED5,modeOf5,CHORES5,isChore5,FIRST_WITH_PROGRAM_STATUS3,traitsOf5,init_cli6=__esm({"../grok-plugin/src/cli.ts"(){"us\
e strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_node();name5="grok",title5="Grok Build",program6=
"grok",tested5={main:"1.0.41",others:[]},toolVariables3=["GROK_AGENT=1"],pluginRootVariable3="GROK_PLUGIN_ROOT",marketplaceFolder4=
".grok-plugin",HEADLESS2=["-p","--single","--print","--prompt-file","--prompt-json"],VALUED5=`${HEADLESS2.join(" ")} --a\
gent --agents --allow --cwd --debug-file --deny --disallowed-tools --json-schema
  --leader-socket -m --model --max-turns --output-format --permission-mode --reasoning-effort --rules -s --session-id
  --sandbox --system-prompt-override --tools --worktree-ref --agent-profile --plugin-dir --grok-ws-origin --grok-ws-url
  --cli-chat-proxy-base-url --xai-api-base-url`,modeOf5=args=>{let{words,options}=readArguments(args,VALUED5),[subcommand,
transport=""]=words;return subcommand==="agent"&&transport==="leader"?"daemon":subcommand==="agent"&&["stdio","serve","h\
eadless"].includes(transport)?"server":HEADLESS2.some(option=>options.has(option))?"headless":"interactive"},CHORES5=`-v\
 agent clone completions cursor-worker doctor du disk-usage export help inspect leader login logout
  mcp memory models plugin sessions setup trace update usage version v worktree wrap`,isChore5=args=>hasOneOf(readArguments(
args,VALUED5),CHORES5),FIRST_WITH_PROGRAM_STATUS3="1.0.52",traitsOf5=(mode,{version:version2}={})=>mode==="headless"?{native:[]}:
{native:isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS3)?["program-status","progress"]:["progress"]}}});function getLineColFromPtr(string3,ptr){let lines=string3.slice(0,ptr).split(/\r?\n/);return[lines.length,lines.pop().length+
1]}function makeCodeBlock(string3,line,column){let lines=string3.split(/\r?\n/),codeblock="",numberLen=(Math.log10(line+
1)|0)+1;for(let i2=line-1;i2<=line+1;i2++){let l=lines[i2-1];l&&(codeblock+=i2.toString().padEnd(numberLen," "),codeblock+=
":  ",codeblock+=l,codeblock+=`
`,i2===line&&(codeblock+=" ".repeat(numberLen+column+2),codeblock+=`^
`))}return codeblock}var TomlError,init_error=__esm({"../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/di\
st/error.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();TomlError=class _TomlError extends Error{line;column;codeblock;constructor(message,options){
let[line,column]=getLineColFromPtr(options.toml,options.ptr),codeblock=makeCodeBlock(options.toml,line,column);super(`In\
valid TOML document: ${message}

${codeblock}`,options),this.line=line,this.column=column,this.codeblock=codeblock}static x(message,ctx,ptr){throw new _TomlError(
message,{toml:ctx.s,ptr:ptr??ctx.p})}}}});function parseString(ctx){let startPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p++),first=c,isLiteral=c===39,isMultiline=c===ctx.s.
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
x("unfinished string",ctx,startPtr)}var init_primitive=__esm({"../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smo\
l-toml/dist/primitive.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_error();}});var DATE_TIME_RE,TomlDate,init_date=__esm({"../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/dist/date.js"(){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,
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
null,date2}}}});function isDigit(char,base=10){return base===16?char>47&&char<58||char>64&&char<71||char>96&&char<103:char>47&&char<48+base}
function isEndOfValue(char,delim){return char===32||char===9||char===10||char===13||delim&&(char===delim||char===44)||char===
35}function extractValue(ctx,end2){let errPtr=ctx.p,c=ctx.s.charCodeAt(ctx.p);if(c===91||c===123){ctx.d--||TomlError.x("\
document contains excessively nested structures. aborting.",ctx);let value=c===91?parseArray(ctx):parseInlineTable(ctx);
return ctx.d++,value}return c===34||c===39?parseString(ctx):c===116?((ctx.s.charCodeAt(++ctx.p)!==114||ctx.s.charCodeAt(
++ctx.p)!==117||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.x("invalid value",ctx,errPtr),ctx.p++,!0):c===102?((ctx.s.charCodeAt(
++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==108||ctx.s.charCodeAt(++ctx.p)!==115||ctx.s.charCodeAt(++ctx.p)!==101)&&TomlError.
x("invalid value",ctx,errPtr),ctx.p++,!1):c===43||c===45?parseNumber(ctx,ctx.p,ctx.s.charCodeAt(++ctx.p),44-c,end2):ctx.
s.charCodeAt(ctx.p+4)===45&&ctx.s.charCodeAt(ctx.p+7)===45?parseDate(ctx,c,end2):ctx.s.charCodeAt(ctx.p+2)===58?parseTime(
ctx,c,end2):parseNumber(ctx,ctx.p,c,0,end2)}function parseNumber(ctx,startPtr,startChr,sign,endChr){let c=startChr,state=0,
hasUnderscores=!1;if(c===105)return(ctx.s.charCodeAt(++ctx.p)!==110||ctx.s.charCodeAt(++ctx.p)!==102)&&TomlError.x("inva\
lid value",ctx,startPtr),ctx.p++,(sign||1)/0;if(c===110)return(ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==
110)&&TomlError.x("invalid value",ctx,startPtr),ctx.p++,NaN;if(c===48){if(++ctx.p>=ctx.s.length||isEndOfValue(c=ctx.s.charCodeAt(
ctx.p),endChr))return ctx.bi===!0?0n:0;if(!sign){if(c===120)return parseIntegerBaseN(ctx,startPtr,16,endChr);if(c===98)return parseIntegerBaseN(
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
startPtr,ctx.p);return readDate(ctx,t,2,unsafeSeparator,startPtr)}function parseTime(ctx,c,endChr){let start2=ctx.p;if(!isDigit(
c)||!isDigit(ctx.s.charCodeAt(++ctx.p)))return parseNumber(ctx,--ctx.p,c,0,endChr);if(ctx.s.charCodeAt(ctx.p+=4)===58&&(ctx.
p+=3),ctx.s.charCodeAt(ctx.p)===46)for(;isDigit(ctx.s.charCodeAt(++ctx.p)););let t=ctx.s.slice(start2,ctx.p);return readDate(
ctx,t,4,!1,start2)}function readDate(ctx,str,type,unsafeDelim,errPtr,temporalSuffix){if(ctx.ld){let date2=new TomlDate(str,
type,unsafeDelim);return date2.isValid()||TomlError.x("invalid date",ctx,errPtr),date2}try{switch(temporalSuffix&&(str+=
temporalSuffix),type){case 1:return Temporal.ZonedDateTime.from(str);case 2:return Temporal.PlainDateTime.from(str);case 3:
return Temporal.PlainDate.from(str);case 4:return Temporal.PlainTime.from(str)}}catch(e){TomlError.x(e instanceof Error?
e.message:""+e,ctx,errPtr)}}var init_extract=__esm({"../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/dis\
t/extract.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_primitive();init_struct();init_error();init_date();}});function skipComment(ctx){for(;ctx.p<ctx.s.length;ctx.p++){let c=ctx.s.charCodeAt(ctx.p);if(c===10)break;if(c===13&&ctx.
s.charCodeAt(ctx.p+1)===10){ctx.p++;break}(c<32&&c!==9||c===127)&&TomlError.x("control characters are not allowed in com\
ments",ctx)}}function skipVoid(ctx,banNewLines,banComments){let c;for(;ctx.p<ctx.s.length;){for(;ctx.p<ctx.s.length&&((c=
ctx.s.charCodeAt(ctx.p))===32||c===9||!banNewLines&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10));)ctx.p++;if(banComments||
c!==35)break;skipComment(ctx)}}var init_util2=__esm({"../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/di\
st/util.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_error();}});function parseKey(ctx,end2=61){let startPtr,state=0,parsed=[],sliceStart,c=ctx.s.charCodeAt(startPtr=ctx.p);do{if(c===end2)
return state||TomlError.x("unexpected end of key",ctx),state===1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),ctx.p++,parsed;
c===46?(state||TomlError.x("illegal empty bare key",ctx),state===1&&parsed.push(ctx.s.slice(sliceStart,ctx.p)),state=0):
!state&&(c===34||c===39)?(c===ctx.s.charCodeAt(ctx.p+1)&&c===ctx.s.charCodeAt(ctx.p+2)&&TomlError.x("illegal quoted key:\
 multiline strings are not allowed",ctx),parsed.push(parseString(ctx)),state=2,ctx.p--):c===32||c===9?state===1&&(parsed.
push(ctx.s.slice(sliceStart,ctx.p)),state=2):state===2||c<48&&c!==45||c>57&&c<65||c>90&&c<97&&c!==95||c>122?TomlError.x(
"illegal character in key",ctx):state||(state=1,sliceStart=ctx.p)}while(c=ctx.s.charCodeAt(++ctx.p));TomlError.x("incomp\
lete key-value: cannot find end of key",ctx,startPtr)}function parseInlineTable(ctx){let startPtr=ctx.p++,res=Object.create(
null),seen2=new Set,c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===125)return ctx.p++,res;let k,
t=res,hasOwn=!1,errPtr=ctx.p,key=parseKey(ctx);for(let i2=0;i2<key.length;i2++){i2&&(t=hasOwn?t[k]:t[k]=Object.create(null)),
k=key[i2],(hasOwn=Object.hasOwn(t,k))&&(typeof t[k]!="object"||seen2.has(t[k]))&&TomlError.x("trying to redefine an alre\
ady defined value",ctx,errPtr);let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor")){t=ctx.uk!==1&&TomlError.
x("document contains an unsafe property",ctx,errPtr);break}!hasOwn&&unsafe&&Object.defineProperty(t,k,{enumerable:!0,configurable:!0,
writable:!0})}hasOwn&&TomlError.x("trying to redefine an already defined value",ctx,errPtr),skipVoid(ctx,!0,!0);let value=extractValue(
ctx,125);if(t&&typeof(t[k]=value)=="object"&&seen2.add(value),skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p++))===125)return res;
c!==44&&TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished table",ctx,startPtr)}function parseArray(ctx){
let startPtr=ctx.p++,res=[],c;for(;ctx.p<ctx.s.length;){if(skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p))===93)return ctx.p++,
res;if(res.push(extractValue(ctx,93)),skipVoid(ctx),(c=ctx.s.charCodeAt(ctx.p++))===93)return res;c!==44&&TomlError.x("e\
xpected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished array",ctx,startPtr)}var init_struct=__esm({"../\
../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/dist/struct.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_primitive();init_extract();init_util2();init_error();}});function peekTable(ctx,key,table2,meta2,type){let t=table2,m=meta2,k,hasOwn=!1,state;for(let i2=0;i2<key.length;i2++){if(i2){
if(t=hasOwn?t[k]:t[k]=Object.create(null),m=(state=m[k]).c,type===0&&(state.t===1||state.t===2))return null;if(state.t===
2){let l=t.length-1;t=t[l],m=m[l].c}}if(k=key[i2],(hasOwn=Object.hasOwn(t,k))&&m[k]?.t===0&&m[k]?.d)return null;if(!hasOwn){
let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor"))return!1;unsafe&&(Object.defineProperty(t,k,{enumerable:!0,
configurable:!0,writable:!0}),Object.defineProperty(m,k,{enumerable:!0,configurable:!0,writable:!0})),m[k]={t:i2<key.length-
1&&type===2?3:type,d:!1,i:0,c:Object.create(null)}}}if(state=m[k],state.t!==type&&!(type===1&&state.t===3)||(type===2&&(state.
d||(state.d=!0,t[k]=[]),t[k].push(t=Object.create(null)),state.c[state.i++]=state={t:1,d:!1,i:0,c:Object.create(null)}),
state.d))return null;if(state.d=!0,type===1)t=hasOwn?t[k]:t[k]=Object.create(null);else if(type===0&&hasOwn)return null;
return[k,t,state.c]}function validateTablePeek(ctx,peek,ptr){(peek===null||ctx.uk===2)&&TomlError.x(peek===null?"trying \
to redefine an already defined table or value":"document contains an unsafe property",ctx,ptr)}function parse3(toml,options={}){
let ctx={s:toml,p:0,d:options.maxDepth??1e3,bi:options.integersAsBigInt??!1,ld:options.useLegacyDate??!0,uk:options.unsafeKeyBehaviour===
"throw"?2:options.unsafeKeyBehaviour==="drop"?1:0},res=Object.create(null),meta2=Object.create(null),tmp,skipping=!1,tbl=res,
m=meta2;for(toml.charCodeAt(0)===65279&&ctx.p++,skipVoid(ctx);ctx.p<toml.length;){if(toml.charCodeAt(ctx.p)===91){let isTableArray=toml.
charCodeAt(++ctx.p)===91;tmp=ctx.p+=+isTableArray,skipping=!1;let k=parseKey(ctx,93);isTableArray&&(toml.charCodeAt(ctx.
p)!==93&&TomlError.x("expected end of table array declaration",ctx),ctx.p++);let p=peekTable(ctx,k,res,meta2,isTableArray?
2:1);p?(m=p[2],tbl=p[1]):(validateTablePeek(ctx,p,tmp),skipping=!0)}else{tmp=ctx.p;let k=parseKey(ctx),p=peekTable(ctx,k,
tbl,m,0);!p&&!skipping&&validateTablePeek(ctx,p,tmp),skipVoid(ctx,!0,!0);let v=extractValue(ctx,void 0);p&&!skipping&&(p[1][p[0]]=
v)}skipVoid(ctx,!0),ctx.p<toml.length&&(tmp=toml.charCodeAt(ctx.p))!==10&&(tmp!==13||toml.charCodeAt(ctx.p+1)!==10)&&TomlError.
x("each key-value declaration must be followed by an end-of-line",ctx),skipVoid(ctx)}return res}var init_parse3=__esm({"\
../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/dist/parse.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_struct();init_extract();init_util2();init_error();}});var HAS_WELLFORMED,init_stringify=__esm({"../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/dist/stringify\
.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();HAS_WELLFORMED=!!"".isWellFormed}});var init_dist=__esm({"../../node_modules/.pnpm/smol-toml@1.9.1/node_modules/smol-toml/dist/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_parse3();init_stringify();init_date();init_error();}});var COMPLETED2,INTERRUPTED2,FAILED,cancelled,time4,text3,init_events4=__esm({"../grok-plugin/src/events.ts"(){"use stric\
t";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();init_mini();COMPLETED2={state:"completed"},INTERRUPTED2={state:"\
interrupted"},FAILED={state:"failed"},cancelled=why=>/^(max_turns|no_progress)/.test(why??"")?FAILED:INTERRUPTED2,time4=
pipe(string2().check(_regex(/^\d{4}-/)),transform(text5=>steady(Date.parse(text5)))),text3=optional(nullable(string2()))}});function changeOfTurnRow(row){let dialog=DIALOGS.get(row.tool_name);switch(row.type){case"mcp_config_resolved":return{type:"\
loading"};case"turn_started":case"loop_started":return{type:"working",by:"files"};case"permission_requested":return{type:"\
requested"};case"permission_resolved":return row.decision==="allow"?{type:"resolved",refused:!1,opens:dialog}:{type:"res\
olved",refused:row.decision!=="followup"};case"tool_completed":return dialog&&{type:"answered",dialog};case"turn_ended":{
let outcomes={completed:COMPLETED2,error:FAILED,cancelled:cancelled(row.cancellation_category??row.cancellation_context?.
reason)};return{type:"ended",outcome:new Map(Object.entries(outcomes)).get(row.outcome??"")}}}}function readTurnLine(line,session){
if(UNWANTED_TURN_ROW.test(line))return;let row=parseJson(turnRow,line);if(!row)return{type:"lost",session,at:steady()};let change=changeOfTurnRow(
row);return change&&{...change,session,at:row.ts}}var turnRow,UNWANTED_TURN_ROW,DIALOGS,updateRow,logRow,init_lines=__esm(
{"../grok-plugin/src/lines.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_node();init_mini();
init_events4();turnRow=object({ts:time4,type:string2(),outcome:text3,cancellation_category:text3,cancellation_context:optional(
_catch(object({reason:text3}),{})),tool_name:text3,decision:text3}),UNWANTED_TURN_ROW=/"type":"(phase_changed|tool_started|first_token)"/,
DIALOGS=new Map([["ask_user_question","question"],["exit_plan_mode","plan"]]);updateRow=object({params:object({update:object(
{sessionUpdate:string2(),child_session_id:text3,stop_reason:text3}),_meta:object({agentTimestampMs:number2(),cancellationCategory:text3})})}),
logRow=object({ts:time4,sid:string2(),msg:string2(),ctx:object({rewind_disposition:text3,error_type:text3,status_code:optional(
nullable(number2())),kind:text3,prompt_len:optional(number2())})})}});import{existsSync as existsSync22,readdirSync as readdirSync11}from"node:fs";import{basename as basename8,dirname as dirname11,
join as join26}from"node:path";function groupsOf(home7){let root=join26(home7,"sessions");return(existsSync22(root)?readdirSync11(
root,{withFileTypes:!0}):[]).filter(entry=>entry.isDirectory()).map(({name:name10})=>join26(root,name10))}var TURNS_FILE,
init_files3=__esm({"../grok-plugin/src/files.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();TURNS_FILE=
"events.jsonl"}});import{existsSync as existsSync23}from"node:fs";import{join as join27}from"node:path";function requireEnabledIfReadOnly(){
if(!isReadOnly(settingsPath2()))return;let{enabled=[],disabled=[]}=parse(Settings2,parse3(readText(settingsPath2()))).plugins??
{};if(enabled.includes("dirigo")&&!disabled.includes("dirigo"))return;let others=disabled.filter(name10=>name10!=="dirig\
o");throw addByHand(settingsPath2(),["[plugins]",`enabled = ${JSON.stringify([...new Set([...enabled,"dirigo"])])}`,...others.
length<disabled.length?[`disabled = ${JSON.stringify(others)}`]:[]])}function startHookSteps(){return hasStartHooks()?[]:
isReadOnly(hooksFolder())?[remark(`${word(hooksFolder())} is read-only. Add the files in ${word(join27(STORE,START_HOOKS))}\
 by hand.`)]:[addStartHooks()]}var FOLDER3,START_HOOKS,HOOKS_FILE,HOOK_SCRIPT,Plugins4,Inspection,Names,Settings2,home5,
settingsPath2,settings3,copies,isEnabled,uninstallAll,hooksFolder,startHookPaths,hasStartHooks,addStartHooks,installer5,
init_install6=__esm({"../grok-plugin/src/install.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_dist();init_mini();init_cli6();FOLDER3="marketplace/grok",START_HOOKS=join27(FOLDER3,"start-hooks"),[HOOKS_FILE,HOOK_SCRIPT]=
["dirigo.json","dirigo.sh"],Plugins4=array(object({name:string2(),version:nullish2(string2()),path:string2(),source:nullish2(
string2())})),Inspection=object({mcpServers:array(object({source:object({plugin_name:optional(string2())})}))}),Names=optional(
array(string2())),Settings2=object({plugins:optional(object({enabled:Names,disabled:Names}))}),home5=()=>homeOf("GROK_HO\
ME",".grok"),settingsPath2=()=>join27(home5(),"config.toml"),settings3=()=>settingsFile(settingsPath2(),parse3),copies=async()=>(await askJson(
["grok","plugin","list","--json"],Plugins4)).filter(({name:name10})=>name10==="dirigo"),isEnabled=async()=>(await askJson(
["grok","inspect","--json"],Inspection)).mcpServers.some(({source})=>source.plugin_name==="dirigo");uninstallAll=async()=>(await copies()).
map(()=>command("grok","plugin","uninstall","dirigo")),hooksFolder=()=>join27(home5(),"hooks"),startHookPaths=()=>[HOOKS_FILE,
HOOK_SCRIPT].map(name10=>join27(hooksFolder(),name10)),hasStartHooks=()=>holds(hooksFolder(),join27(SOURCE,START_HOOKS)),
addStartHooks=()=>({text:`copy ${HOOKS_FILE} and ${HOOK_SCRIPT} into ${word(hooksFolder())}`,run(){for(let name10 of[HOOK_SCRIPT,
HOOKS_FILE])replace(join27(hooksFolder(),name10),join27(STORE,START_HOOKS,name10))}});installer5=installerOf(cli_exports5,
{home:home5,trace:{path:"installed-plugins/registry.json",text:'"dirigo"'},leftovers:["logs/mcp/dirigo.stderr.log"],addsFiles:!0,
follower:{},async find(){let[found,...others]=await copies();if(found)return{version:found.version,folder:[join27(found.
path,FOLDER3)].find(existsSync23)??found.path,from:found.source,needsSetup:!hasStartHooks(),enabled:await isEnabled(),error:others.
length>0?`it is installed ${others.length+1} times`:void 0}},async install(){return requireEnabledIfReadOnly(),[...settings3().
setAsideSteps(),...await uninstallAll(),commandInStore("grok","plugin","install",`./${FOLDER3}`,"--trust"),command("grok",
"plugin","enable","dirigo"),...startHookSteps()]},async uninstall(){let steps=await uninstallAll();return[...steps.length>
0?[...settings3().setAsideSteps(),...steps]:[],...deletionsWithFolder(hooksFolder(),startHookPaths()),...settings3().putBackSteps(
steps.length>0)]}})}});import{dirname as dirname12,join as join28}from"node:path";function diagnoseStartHooks(){return hasStartHooks()?[]:[note(
"no-start-hooks","The start hooks are missing or outdated, so in auto mode a model's review can show as waiting.",runSetup(
cli_exports5))]}function lastPrompted(){let sessions=groupsOf(home5()).flatMap(pathsIn),newest=newestOf(sessions.map(folder=>join28(
folder,"rewind_points.jsonl")));return newest&&join28(dirname12(newest),TURNS_FILE)}function hasTurn(lines){let types=lines.
map(line=>readTurnLine(line,"")?.type);return types.slice(types.lastIndexOf("lost")+1).some(type=>type==="working"||type===
"ended")}var diagnose6,init_doctor6=__esm({"../grok-plugin/src/doctor.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_dist();init_cli6();init_files3();init_install6();init_lines();diagnose6=doctorOf(cli_exports5,{settings:[
offList({key:"disabled_mcp_servers",files:()=>[settingsPath2()],parse:parse3},"the plugin's MCP server, through which it\
 works",fix("Run:","grok mcp enable dirigo"))],needsNode:!0,withoutDaemon:fix("Put this under [cli] in Grok's config.tom\
l:","use_leader = false"),sessions:[{newest:lastPrompted,end:"last",isKnown:hasTurn,lost:"every state, until `/reload-pl\
ugins` loads the hooks; then an approval shows only once its tool has ended"}],quirks:[diagnoseStartHooks]})}});var grok,init_src10=__esm({"../grok-plugin/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_cli6();
init_doctor6();init_install6();grok={...cli_exports5,...installer5,diagnose:diagnose6}}});function commandLineOf({valued="",services=""}={}){let read2=args=>readArguments(args,`${VALUED6} ${valued}`.trim());return{
modeOf(args){let{words,options}=read2(args),[subcommand=""]=words;return subcommand&&`${SERVICES} ${services}`.split(" ").
includes(subcommand)?"server":subcommand==="run"&&!INTERACTIVE.some(flag4=>options.has(flag4))?"headless":"interactive"},
isChore:args=>hasOneOf(read2(args),CHORES6)}}var VALUED6,SERVICES,INTERACTIVE,CHORES6,init_host=__esm({"../opencode-plug\
in/src/host.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();VALUED6=`--log-level --port --\
hostname --mdns-domain --cors -m --model -s --session --prompt --agent --replay-limit
  --command --format -f --file --title --attach -p --password -u --username --dir --variant --server`,SERVICES="serve we\
b acp models auth providers mcp agent debug stats export import github session plugin db",INTERACTIVE=["-i","--interacti\
ve"],CHORES6="-v --completions completion upgrade update uninstall plug api service reload pair"}});var cli_exports6={};__export(cli_exports6,{isChore:()=>isChore6,modeOf:()=>modeOf6,name:()=>name6,program:()=>program7,tested:()=>tested6,
title:()=>title6,traitsOf:()=>traitsOf6});var name6,title6,program7,tested6,modeOf6,isChore6,traitsOf6,init_cli7=__esm({
"../opencode-plugin/src/cli.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_host();name6=
"opencode",title6="OpenCode",program7="opencode",tested6={main:"1.19.5",others:["1.15.13","2.2.5"]},{modeOf:modeOf6,isChore:isChore6}=
commandLineOf(),traitsOf6=(_,{version:version2}={})=>({native:isAtLeast(version2,"2")?["root-record"]:[]})}});import{existsSync as existsSync24}from"node:fs";import{homedir as homedir9}from"node:os";import{join as join29}from"node:path";
function layoutOf({name:name10,program:program11,homeFolders,ownPackage,firstV2,pluginPackage}){let home7=()=>join29(configHome(),
name10),copiesIn=folder=>[SERVER2,TUI].map(part=>join29(home7(),folder,part)).filter(isThere),copies2=()=>["plugins","pl\
ugin"].flatMap(copiesIn),configFiles=stem=>["json","jsonc"].map(extension=>join29(home7(),`${stem}.${extension}`)),tuiSettings=()=>configFiles(
"tui").map(file=>settingsFile(file,parseJsonc)),isV1=async()=>!firstV2||isOlder(await versionOf(program11),firstV2),hasOwnPackage=folder=>existsSync24(
join29(folder,"node_modules"))&&readText(join29(folder,"package-lock.json")).includes(`"${ownPackage}"`);function loadsWithoutWaiting(){
if(process.env.npm_config_offline==="true")return!0;let others=[...homeFolders.map(folder=>join29(homedir9(),folder)),process.
env[`${name10.toUpperCase()}_CONFIG_DIR`]??""];return[home7(),...others.filter(existsSync24)].every(folder=>isReadOnly(folder)||
hasOwnPackage(folder))}return{home:home7,plugins:()=>join29(home7(),"plugins"),copiesIn,copies:copies2,configFiles,tuiSettings,
packageEntries:()=>pluginPackage?mentions([name10,"tui"].flatMap(configFiles),pluginPackage):[],hasServerPart:()=>copies2().
some(path=>path.endsWith(`/${SERVER2}`)),canHaveServerPart:async()=>!await isV1()||loadsWithoutWaiting(),lacksTuiEntry:async()=>await isV1()&&
!tuiSettings().some(file=>file.hasEntry())}}var SERVER2,TUI,init_layout=__esm({"../opencode-plugin/src/layout.ts"(){"use\
 strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();[SERVER2,TUI]=["dirigo.js","dirigo"]}});async function diagnose7(variant){let{name:name10,title:title9,program:program11,installsOnlyForPlugins}=variant,{canHaveServerPart,
copies:copies2,hasServerPart,lacksTuiEntry,packageEntries}=layoutOf(variant),findings=[],pure=`${name10.toUpperCase()}_P\
URE`;if(/^(1|true)$/i.test(process.env[pure]??"")&&findings.push(hooksOff(`${pure} turns all plugins off.`,fix("Run:",`u\
nset ${pure}`))),copies2().length===0)return findings;let places=packageEntries();if(places.length>0&&findings.push(fault(
"broken","The plugin is also loaded as a package.",fix("Take it out of:",...places))),await lacksTuiEntry()){let text5=`\
tui.json does not list the plugin, so \`/new\` keeps the mark and \`${program11} attach\` has none.`;findings.push(note(
"no-tui-plugin",text5,runSetup(variant)))}if(hasServerPart()){if(!await canHaveServerPart()){let text5=`The server part \
has ${title9} wait for npm as it starts, for over a minute if the registry is out of reach.`;findings.push(fault("slow-s\
tart",text5,runSetup(variant)))}}else{let text5=`\`${program11} run\` gets no mark, because the server part would have ${title9}\
 wait for npm as it starts.`,how=installsOnlyForPlugins?"With the npm registry in reach, run:":`Start ${title9} once wit\
h the npm registry in reach, then run:`;findings.push(note("no-server-plugin",text5,runSetup(variant,how)))}return findings}
var init_doctor7=__esm({"../opencode-plugin/src/doctor.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_layout()}});import{existsSync as existsSync25,lstatSync as lstatSync8,readFileSync as readFileSync11}from"node:fs";import{basename as basename9,
join as join30}from"node:path";function installerFor(variant){let{name:name10,title:title9,program:program11,installsOnlyForPlugins}=variant,
layout=layoutOf(variant),{plugins,copies:copies2,copiesIn,tuiSettings,hasServerPart,canHaveServerPart,lacksTuiEntry}=layout,
strays=()=>copiesIn("plugin"),original=part=>join30(pluginFolder(SOURCE,name10),part),areCurrent=paths=>paths.some(path=>basename9(
path)===TUI)&&paths.every(path=>isSame2(path,original(basename9(path)))),listTui=()=>command("env",...NPM_GIVES_UP,program11,
"plugin",join30(plugins(),TUI),"-g");function tuiEntrySteps(){let file=layout.configFiles("tui").find(existsSync25)??join30(
layout.home(),"tui.json");if(isReadOnly(file))throw addByHand(file,[`"plugin": ${JSON.stringify([join30(plugins(),TUI)])}`]);
if(existsSync25(file)&&readFileSync11(file,"utf8").startsWith("\uFEFF"))throw new Error(`${word(file)} starts with a byt\
e order mark (BOM), which \`${program11} plugin\` rejects. Save it without one, then run setup again.`);return[...tuiSettings().
flatMap(settings5=>settings5.setAsideSteps()),listTui()]}function copyParts(){for(let part of[TUI,SERVER2])replace(join30(
plugins(),part),join30(pluginFolder(STORE,name10),part))}async function dropSlowServerPart(){if(await canHaveServerPart())
return;erase(join30(plugins(),SERVER2));let until=installsOnlyForPlugins?"you run setup with the npm registry in reach":
`${title9} has installed its own npm package, and you run setup again`;return`\`${program11} run\` gets no mark until ${until}\
.`}async function install5(){let listing=await lacksTuiEntry()?tuiEntrySteps():[],wouldWait=!await canHaveServerPart();if(isReadOnly(
plugins())){if(areCurrent(copiesIn("plugins")))return listing;throw addByHand(plugins(),(wouldWait?[TUI]:[TUI,SERVER2]).
map(original).map(word))}let drop={text:`delete ${SERVER2} there if ${title9} would wait for npm at each start`,run:dropSlowServerPart};
return[{text:`copy the plugin into ${word(plugins())}`,run:copyParts},...listing.length===0&&wouldWait&&installsOnlyForPlugins?
[listTui()]:listing,...wouldWait?[drop]:[]]}return{removesByCommand:!1,trace:()=>copies2()[0],async plugin(){if(copies2().
length===0){let managedIn=layout.packageEntries();return managedIn.length>0?{current:!1,bySetup:!1,enabled:!0,managedIn}:
void 0}let isLinked2=copies2().some(path=>lstatSync8(path).isSymbolicLink()),hasRightParts=await canHaveServerPart()?hasServerPart():
!hasServerPart()&&!installsOnlyForPlugins;return{version:/"version": "(.*?)"/.exec(readText(join30(plugins(),"dirigo/pac\
kage.json")))?.[1],current:areCurrent(copies2()),bySetup:!isLinked2&&hasRightParts&&strays().length===0&&!await lacksTuiEntry(),
enabled:!0,error:strays().length>0&&copiesIn("plugins").length>0?"it is installed 2 times":void 0}},installSteps:async()=>[
...deletions(...strays()),...await install5()],async removeSteps(){let found=copies2();return[...deletionsWithFolder(plugins(),
found),...tuiSettings().flatMap(file=>file.putBackSteps(found.length>0))]}}}var NPM_GIVES_UP,init_install7=__esm({"../op\
encode-plugin/src/install.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_layout();NPM_GIVES_UP=
["npm_config_fetch_retries=0","npm_config_fetch_timeout=10000"]}});var cliOf,opencode,init_src11=__esm({"../opencode-plugin/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_cli7();init_doctor7();init_install7();cliOf=variant=>({...variant,...installerFor(variant),diagnose:()=>diagnose7(variant)}),
opencode=cliOf({...cli_exports6,homeFolders:[".opencode"],ownPackage:"@opencode-ai/plugin",firstV2:"2",pluginPackage:/@dirigo\/opencode-plugin/})}});var init_plugins=__esm({"../opencode-plugin/src/plugins.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_host()}});var cli_exports7={};__export(cli_exports7,{isChore:()=>isChore7,modeOf:()=>modeOf7,name:()=>name7,program:()=>program8,tested:()=>tested7,
title:()=>title7,traitsOf:()=>traitsOf7});var name7,title7,program8,tested7,modeOf7,isChore7,traitsOf7,init_cli8=__esm({
"../kilo-plugin/src/cli.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_plugins();name7="kilo",title7=
"Kilo",program8="kilo",tested7={main:"7.7.7",others:[]},{modeOf:modeOf7,isChore:isChore7}=commandLineOf({valued:"--workt\
ree",services:"console cloud roll-call profile remote daemon config worktree help"}),traitsOf7=()=>({native:[]})}});var kilo,init_src12=__esm({"../kilo-plugin/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src11();
init_cli8();kilo=cliOf({...cli_exports7,homeFolders:[".kilo",".kilocode"],ownPackage:"@kilocode/plugin",installsOnlyForPlugins:!0})}});var cli_exports8={};__export(cli_exports8,{isChore:()=>isChore8,modeOf:()=>modeOf8,name:()=>name8,oldest:()=>oldest,program:()=>program9,
tested:()=>tested8,title:()=>title8,traitsOf:()=>traitsOf8});var name8,title8,program9,tested8,oldest,VALUED7,SERVICES2,
GROUP,argumentsOf3,modeOf8,CHORES7,isChore8,FIRST_WITH_PROGRAM_STATUS4,traitsOf8,init_cli9=__esm({"../pi-extension/src/c\
li.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_node();name8="pi",title8="pi",program9=
"pi",tested8={main:"1.10.0",others:[]},oldest="0.80.4",VALUED7=`--mode --provider --model --api-key --system-prompt --ap\
pend-system-prompt -n --name --session
  --session-id --fork --session-dir --models -t --tools --exclude-tools --thinking --export -e --extension --skill
  --prompt-template --theme --use-theme --tui-mode --agent-dir`,SERVICES2="install remove uninstall update list config a\
uth mcp".split(" "),GROUP=/^-[a-z]{2,}$/,argumentsOf3=args=>readArguments(args.filter(arg=>!GROUP.test(arg)),VALUED7),modeOf8=
args=>{let{options}=argumentsOf3(args),mode=options.get("--mode");return mode==="rpc"||SERVICES2.includes(args[0]??"")?"\
server":mode==="json"||options.has("-p")||options.has("--print")?"headless":"interactive"},CHORES7="-v --export --list-m\
odels",isChore8=args=>hasOneOf(argumentsOf3(args),CHORES7),FIRST_WITH_PROGRAM_STATUS4="1.1.0",traitsOf8=(mode,{env:env3,
version:version2=tested8.main}={})=>{let sendsStatus=env3?.PI_PROGRAM_STATUS!=="0"&&isAtLeast(version2,FIRST_WITH_PROGRAM_STATUS4);
return{wantsBanner:!0,native:mode==="interactive"&&sendsStatus?["program-status"]:[]}}}});import{existsSync as existsSync26}from"node:fs";import{homedir as homedir10}from"node:os";import{join as join31,resolve as resolve6}from"node:path";
function entries(){let read2=parseJson(Settings3,readText(settings4())||"{}");if(!read2)throw new Error(`${word(settings4())}\
 is not valid JSON, or its "packages" are not a list`);return(read2.packages??[]).map(entry=>typeof entry=="string"?{source:entry,
extensions:void 0}:entry).map(({source,extensions})=>({folder:resolve6(home6(),expand(source)),enabled:extensions?.length!==
0&&!extensions?.some(filter=>/^[-!].*(dirigo\.js|\*)$/.test(filter))})).filter(({folder})=>folder.endsWith(`/${FOLDER4}`)&&
(!existsSync26(folder)||manifestIn(folder)))}function install3(){let stored=join31(STORE,FOLDER4);if(!isReadOnly(settings4()))
return[...uninstall2(),command("pi","install",stored)];if(entries().some(({folder,enabled})=>folder===stored&&enabled))return[];
throw addByHand(settings4(),[`"packages": ${JSON.stringify([stored])}`])}var FOLDER4,expand,home6,settings4,Package,Settings3,
Manifest2,manifestIn,uninstall2,installer6,init_install8=__esm({"../pi-extension/src/install.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_src3();init_mini();init_cli9();FOLDER4="marketplace/pi",expand=path=>path.replace(/^~(?=\/|$)/,()=>homedir10()),
home6=()=>expand(process.env.PI_CODING_AGENT_DIR||"~/.pi/agent"),settings4=()=>join31(home6(),"settings.json"),Package=object(
{source:string2(),extensions:optional(array(string2()))}),Settings3=object({packages:optional(array(union([string2(),Package])))}),
Manifest2=object({name:literal("dirigo"),version:string2()}),manifestIn=folder=>parseJson(Manifest2,readText(join31(folder,
"package.json")));uninstall2=()=>entries().map(({folder})=>isReadOnly(settings4())?remark(`${word(settings4())} is read-\
only. Take ${word(folder)} out of its "packages" by hand.`):command("pi","remove",folder));installer6=installerOf(cli_exports8,
{home:home6,trace:{path:"settings.json",text:`/${FOLDER4}"`},install:install3,uninstall:uninstall2,find(){let[entry,...others]=entries();
if(!entry)return;let{folder}=entry,error2=existsSync26(folder)?void 0:`${word(folder)} is gone`;return{...entry,version:manifestIn(
folder)?.version,from:folder,needsSetup:others.length>0,error:error2}}})}});async function diagnose8(){let folders=entries().map(({folder})=>folder);if(folders.length<2)return[];let text5=`The plu\
gin is installed ${folders.length} times. Only the first copy reports.`;return[note("installed-twice",text5,fix("Take th\
e others out with `pi remove`:",...folders.slice(1)))]}var init_doctor8=__esm({"../pi-extension/src/doctor.ts"(){"use st\
rict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_install8()}});var pi,init_src13=__esm({"../pi-extension/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_cli9();
init_doctor8();init_install8();pi={...cli_exports8,...installer6,diagnose:diagnose8}}});var CLIS,init_clis=__esm({"src/clis.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src6();init_src7();
init_src8();init_src9();init_src10();init_src12();init_src11();init_src13();CLIS=[claude,codex,opencode,grok,pi,copilot,
gemini,kilo]}});var require_picocolors=__commonJS({"../../node_modules/.pnpm/picocolors@1.1.1/node_modules/picocolors/picocolors.js"(exports,module){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var p=process||{},argv=p.argv||[],env3=p.env||{},isColorSupported=!(env3.
NO_COLOR||argv.includes("--no-color"))&&(!!env3.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||
{}).isTTY&&env3.TERM!=="dumb"||!!env3.CI),formatter=(open,close,replace2=open)=>input=>{let string3=""+input,index=string3.
indexOf(close,open.length);return~index?open+replaceClose(string3,close,replace2,index)+close:open+string3+close},replaceClose=(string3,close,replace2,index)=>{
let result="",cursor=0;do result+=string3.substring(cursor,index)+replace2,cursor=index+close.length,index=string3.indexOf(
close,cursor);while(~index);return result+string3.substring(cursor)},createColors=(enabled=isColorSupported)=>{let f=enabled?
formatter:()=>String;return{isColorSupported:enabled,reset:f("\x1B[0m","\x1B[0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),
dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),inverse:f(
"\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),
red:f("\x1B[31m","\x1B[39m"),green:f("\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m","\x1B[39m"),
magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m","\x1B[39m"),white:f("\x1B[37m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),
bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m","\x1B[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f("\x1B[43m","\
\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f(
"\x1B[47m","\x1B[49m"),blackBright:f("\x1B[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m",
"\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m","\x1B[39m"),magentaBright:f("\x1B[95m","\x1B[39m"),
cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),bgRedBright:f(
"\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f(
"\x1B[104m","\x1B[49m"),bgMagentaBright:f("\x1B[105m","\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f(
"\x1B[107m","\x1B[49m")}};module.exports=createColors();module.exports.createColors=createColors}});function printFinding({level,text:text5,cure:how}){if(console.log(`  ${SIGNS[level]} ${indent(text5,4).trimStart()}`),!how)
return;let lines=how.lines.map(line=>paint.cyan(line));console.log(`    ${[how.text,...lines].join(how.text==="Run:"?" ":
`
      `)}`)}var import_picocolors,paint,SIGNS,indent,messageOf,listOf,init_print=__esm({"src/install/print.ts"(){"use st\
rict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();import_picocolors=__toESM(require_picocolors(),1),paint=import_picocolors.default.
createColors(!!(process.stdout.isTTY&&process.stdout.hasColors())),SIGNS={ok:paint.green("\u2713"),note:paint.yellow("!"),
fault:paint.red("\u2717")},indent=(text5,spaces)=>text5.replace(/^(?=.)/gm," ".repeat(spaces)),messageOf=error2=>error2 instanceof
Error?error2.message:`${error2}`,listOf=(names,type="conjunction")=>new Intl.ListFormat("en-GB",{type}).format(names)}});function diagnosePlugin(cli2,plugin){let setup2=runSetup(cli2);if(!plugin)return fault("not-installed","The plugin is no\
t installed.",setup2);if(plugin.error)return fault("broken",`The plugin's install is broken: ${plugin.error}`,setup2);if(!plugin.
enabled)return fault("disabled","The plugin is disabled.",setup2);if(plugin.managedIn)return ok("installed",`The plugin \
is installed from npm (${plugin.managedIn.join(", ")}).`);if(plugin.current)return ok("installed","The plugin is install\
ed and up to date.");let{version:version2=package_default.version}=plugin;if(isOlder(package_default.version,version2)){
let text5=`The plugin is ${version2}, newer than this command (${package_default.version}).`;return note("newer",text5,fix(
"Update the dirigo command."))}let how=version2===package_default.version?"its files differ from":`it is ${version2}, ol\
der than`;return fault("outdated",`The plugin is outdated: ${how} this command's.`,setup2)}function diagnoseVersion(cli2,version2){
let tested9=testedOf(cli2);if(tested9.includes(version2)||isOlder(version2,lowestOf(cli2)))return[];let text5=`This vers\
ion is untested. Dirigo was tested on ${listOf(tested9)}.`,how=tested9.every(known=>isOlder(version2,known))?fix(`Update\
 ${cli2.title}.`):fix("If a mark is wrong, update Dirigo, or use one of those.");return[note("untested-version",text5,how)]}
async function diagnoseAge(cli2){if(!isOlder(await versionOf(cli2.program),lowestOf(cli2)))return[];let text5=`Versions \
before ${lowestOf(cli2)} are not supported, and may get wrong marks or none.`;return[fault("too-old",text5,fix(`Update ${cli2.
title}.`))]}async function diagnoseInstall(cli2,known){let findings=[];try{let plugin=known??await cli2.plugin();findings.
push(diagnosePlugin(cli2,plugin),...await diagnoseAge(cli2)),plugin?.enabled&&!plugin.error&&findings.push(...await cli2.
diagnose())}catch(error2){findings.push(failure2(error2))}return findings}async function diagnoseCli(cli2){let{name:name10,
program:program11}=cli2;try{let version2=await versionOf(program11);return{name:name10,version:version2,findings:[...await diagnoseInstall(
cli2),...diagnoseVersion(cli2,version2)]}}catch(error2){return{name:name10,findings:[failure2(error2)]}}}var testedOf,lowestOf,
failure2,init_cli10=__esm({"src/diagnosis/cli.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_package();init_print();testedOf=({tested:{main,others}})=>[main,...others].sort((a,b)=>isOlder(a,b)?-1:1),lowestOf=
cli2=>cli2.oldest??testedOf(cli2)[0]??cli2.tested.main;failure2=error2=>fault("cli-failed",messageOf(error2),fix("Fix wh\
at it names, then run doctor again."))}});import{join as join32}from"node:path";function rcLine(shell,folder=join32(STORE,"bin/shell"),programs=[]){let file=word(
join32(folder,shell==="fish"?"init.fish":"init.sh"));return[shell==="fish"?`not test -r ${file}; or source ${file}`:`[ !\
 -r ${file} ] || . ${file} ${shell}`,...programs].join(" ")}var INIT_LINE,init_rc_line=__esm({"src/shell/rc-line.ts"(){"\
use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();INIT_LINE=/dirigo\S* init |dirigo\/bin\/shell\/init\./}});var SHELLS,INIT_VARIABLE,init_shells=__esm({"src/shell/shells.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
SHELLS=["bash","zsh","fish"],INIT_VARIABLE="DIRIGO_INIT"}});import{existsSync as existsSync27}from"node:fs";import{homedir as homedir11}from"node:os";import{basename as basename10,
join as join33}from"node:path";function tmuxCommand(){let path=word(join33(STORE,"dirigo.tmux"));return`run-shell ${path.
includes("'")?`"${quote(join33(STORE,"dirigo.tmux")).replaceAll("#","##").replace(/[\\"$]/g,"\\$&")}"`:`'${path}'`}`}function startUpLines(programs){
let[shell,script2]=[loginShell(),word(STORED_SCRIPT)];return shell?[rcLine(shell)]:programs.map(name10=>`alias ${name10}\
=${quote(`${script2} run -- ${name10}`)}`)}var inHome,tmuxFiles,tmuxFile,BASH_PROFILES,bashProfile,shells,shellFiles,loginShell,
shellFile,tabBarFiles,tmuxLine,hasStartUpLine,pathLine,init_dotfiles=__esm({"src/diagnosis/dotfiles.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_rc_line();init_shells();inHome=name10=>join33(homedir11(),name10),tmuxFiles=()=>[inHome(".tmux.conf"),join33(
configHome(),"tmux/tmux.conf")],tmuxFile=()=>tmuxFiles().findLast(existsSync27)??tmuxFiles()[0],BASH_PROFILES=[".bash_pr\
ofile",".bash_login",".profile"],bashProfile=()=>BASH_PROFILES.map(inHome).find(existsSync27)??inHome(".bash_profile"),shells=
()=>({zsh:join33(process.env.ZDOTDIR||homedir11(),".zshrc"),bash:process.platform==="darwin"?bashProfile():inHome(".bash\
rc"),fish:join33(configHome(),"fish/config.fish"),sh:inHome(".profile")}),shellFiles=()=>[...new Set([...Object.values(shells()),
...[".bashrc",...BASH_PROFILES,".bash_aliases"].map(inHome)])],loginShell=()=>SHELLS.find(name10=>name10===basename10(process.
env.SHELL??"")),shellFile=(shell=loginShell())=>shells()[shell??"sh"],tabBarFiles=()=>({kitty:join33(process.env.KITTY_CONFIG_DIRECTORY||
join33(configHome(),"kitty"),"tab_bar.py"),wezterm:process.env.WEZTERM_CONFIG_FILE||([join33(configHome(),"wezterm/wezte\
rm.lua")].find(existsSync27)??inHome(".wezterm.lua"))});tmuxLine=()=>`${tmuxCommand()} # Dirigo`;hasStartUpLine=()=>mentions(
[shellFile()],INIT_LINE).length>0,pathLine=()=>loginShell()==="fish"?"fish_add_path --path --append ~/.local/bin":'expor\
t PATH="$PATH:$HOME/.local/bin"'}});function requirePlatform(){let finding=diagnosePlatform();if(finding)throw new Error(`${finding.text} ${finding.cure?.text}`)}
var diagnosePlatform,init_platform=__esm({"src/diagnosis/platform.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();diagnosePlatform=()=>process.platform==="win32"?fault("windows","Windows is not supported: a plugin that can\
not reach the terminal there stays silent.",fix("Run the agents and Dirigo inside WSL.")):void 0}});var isFound,named3,editorsFor,cliArgument,EXAMPLE,init_choose2=__esm({"src/install/choose.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_src5();init_esm();init_clis();isFound=cli2=>findProgram(cli2.program)!==void 0,named3=names=>CLIS.filter(
({name:name10})=>names.includes(name10)),editorsFor=names=>names.length===0||names.includes(VSCODE)?findEditors():[],cliArgument=
description=>new Argument("[cli...]",description).choices([...CLIS.map(({name:name10})=>name10),VSCODE]),EXAMPLE=CLIS[0]}});import{createRequire as createRequire2}from"node:module";import{dirname as dirname13,join as join34}from"node:path";function foldersFrom(script2){
try{let folder=dirname13(createRequire2(script2).resolve(PTY)),load2=createRequire2(join34(folder,"package.json"));return load2(
"./package.json").version!==VERSION3?[]:[[PTY,folder],[BINARY,dirname13(load2.resolve(`${BINARY}/pty.node`))]]}catch{return[]}}
function fetchPtySteps(){if(ptyOwner())return[];let fetch=command(...FETCH,"--include=optional","--no-audit","--fetch-re\
tries=0");async function run3(){try{await fetch.run();return}catch(error2){return messageOf(error2).split(`
`)[0]}}return[{text:`fetch ${PTY} ${VERSION3} from npm, for \`dirigo run\``,run:run3}]}var PTY,BINARY,VERSION3,ptyParts,
ptyOwner,FETCH,fetchPtyLine,init_pty=__esm({"src/install/pty.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_package();init_print();PTY="@lydell/node-pty",BINARY=`${PTY}-${process.platform}-${process.arch}`,VERSION3=
package_default.dependencies[PTY];ptyParts=()=>foldersFrom(SCRIPT).map(([name10,folder])=>[join34("node_modules",name10),
folder]),ptyOwner=()=>[SCRIPT,STORED_SCRIPT].find(path=>foldersFrom(path).length>0),FETCH=["npm","install","--prefix",STORE,
"--no-save","--ignore-scripts",`${PTY}@${VERSION3}`],fetchPtyLine=()=>command(...FETCH).text}});import{existsSync as existsSync28,mkdirSync as mkdirSync5,readdirSync as readdirSync12,writeFileSync as writeFileSync8}from"node:fs";
import{join as join35}from"node:path";function storeSteps(){let missing=PARTS.find(part=>!existsSync28(join35(SOURCE,part)));
if(missing)throw new Error(`${word(SOURCE)} has no ${missing}. Install Dirigo again.`);if(isStoreCurrent())return[];if(!hasStore()&&
existsSync28(STORE)&&readdirSync12(STORE).length>0)throw new Error(`${word(STORE)} holds files that setup did not put th\
ere. Move it, or set XDG_DATA_HOME.`);let run3=()=>{mkdirSync5(STORE,{recursive:!0}),writeFileSync8(MARKER,"`dirigo setu\
p` made this folder, and `dirigo remove` deletes it.\n"),writeFileSync8(join35(STORE,"package.json"),MANIFEST);for(let[part,
original]of staleParts())replace(join35(STORE,part),original)};return[{text:`copy itself to ${word(STORE)}`,run:run3}]}var MARKER,
PARTS,MANIFEST,hasStore,staleParts,isStoreCurrent,init_store2=__esm({"src/install/store.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_package();init_clis();init_pty();MARKER=join35(STORE,".made-by-dirigo-setup"),PARTS=["bin","dirigo.tmux",
"integrations","marketplace",...CLIS.flatMap(({marketplaceFolder:marketplaceFolder5})=>marketplaceFolder5??[])],MANIFEST=
`${JSON.stringify({name:"dirigo",version:package_default.version,private:!0,type:"module"})}
`,hasStore=()=>existsSync28(MARKER),staleParts=()=>[...PARTS.map(part=>[part,join35(SOURCE,part)]),...ptyParts()].filter(
([part,original])=>!isSame2(join35(STORE,part),original)),isStoreCurrent=()=>staleParts().length===0&&(STORE===SOURCE||readText(
join35(STORE,"package.json"))===MANIFEST)}});import{basename as basename11}from"node:path";function opensIdle(argv,clis){let[name10,args]=[nameOf4(argv),argv.slice(1)];
if(SSH_CLIENTS.includes(name10)){let{words,options}=readArguments(args,name10==="ssh"?SSH_VALUED.replace("-M",""):SSH_VALUED),
afterDashes=args.includes("--")?args.length-args.indexOf("--")-1:0;return options.has("-t")||words.length+afterDashes<=1}
if(CONTAINER_CLIENTS.includes(name10))return args.some(word2=>/^(-i|-it|-ti|--interactive|--stdin)$/.test(word2));let cli2=cliOf2(
argv,clis);return cli2?cli2.modeOf(args)!=="headless":TERMINALS2.includes(name10)||isPrompt(argv)}var SHELLS2,SSH_CLIENTS,
SSH_VALUED,CONTAINER_CLIENTS,MULTIPLEXERS,TERMINALS2,nameOf4,isPrompt,cliOf2,init_commands=__esm({"../receiver/src/comma\
nds.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();SHELLS2="sh bash zsh fish dash ksh mks\
h csh tcsh nu xonsh elvish pwsh".split(" "),SSH_CLIENTS=["ssh","autossh"],SSH_VALUED="-B -b -c -D -E -e -F -I -i -J -L -\
l -M -m -O -o -P -p -Q -R -S -W -w",CONTAINER_CLIENTS="docker podman nerdctl kubectl oc".split(" "),MULTIPLEXERS=["tmux",
"screen","zellij"],TERMINALS2=[...MULTIPLEXERS,"mosh","et","telnet"],nameOf4=([program11=""])=>basename11(program11).replace(
/^-/,""),isPrompt=argv=>SHELLS2.includes(nameOf4(argv))&&argv.slice(1).every(word2=>word2.startsWith("-")),cliOf2=(argv,clis)=>clis.
find(({program:program11})=>program11===nameOf4(argv))}});function createMerger({app,startupMs,idlesAtFirstKey}){let own3=createTracker(),plugin,hasPlugin=!1,outcome,phase="plugi\
n",firstIdleAt,isStarting=!1;function leave(next){own3.reset(),phase=next,outcome=firstIdleAt=void 0,hasPlugin=isStarting=
!1}function onOwnChange(before,after,now){let wasStarting=isStarting,isEarly=firstIdleAt===void 0||now-firstIdleAt<startupMs;
isStarting=after?.state==="running"&&!before&&isEarly&&!isLive2(plugin),isLive2(after)?(outcome=void 0,isOutcome(plugin)&&
(plugin=void 0)):after?outcome=wasStarting&&after.state==="interrupted"?void 0:{state:after.state}:idlesAtFirstKey||(outcome=
void 0)}function running(shown){return plugin?.state==="running"?{state:"running"}:shown?.state==="waiting"?{state:"runn\
ing",holdMs:300}:{state:"running",holdMs:hasPlugin?500:0}}function afterTurn(ended,shown){return plugin?.state==="waitin\
g"&&own3.mark?.state==="completed"?{...plugin,holdMs:0}:idlesAtFirstKey&&shown?.reason==="plan"&&own3.mark?.state==="com\
pleted"?shown:plugin?.state==="running"&&isLive2(shown)&&ended.state!=="failed"?{state:"running"}:isLive2(plugin)?{...ended,
holdMs:300}:plugin&&(ended.state!=="failed"||plugin.state==="failed")?{...plugin,holdMs:0}:ended.state==="interrupted"&&
!isLive2(shown)?shown:ended}return{readOwn(report2,now){let[state,id3]=[fieldOf(report2,"state"),fieldOf(report2,"id")],
isOwn2=fieldOf(report2,"app")===app&&!id3?.startsWith("dirigo/")&&!fieldOf(report2,"dirigo");if(state==="clear"&&!id3&&phase===
"own"&&leave("exited"),!isOwn2&&state!=="clear")return!1;let before=own3.mark;return own3.osc(7501,report2),isOwn2&&(own3.
mark||!plugin||phase==="exited")&&(phase="own"),own3.mark?.state!==before?.state&&onOwnChange(before,own3.mark,now),isOwn2&&
!id3&&state!=="working"&&(firstIdleAt??=state==="idle"?now:0),isOwn2&&state!=="clear"},readPlugin(mark){!mark&&phase==="\
own"&&leave("plugin"),phase==="exited"&&!isOutcome(mark)&&(phase="plugin"),isLive2(mark)&&(isStarting=!1),hasPlugin||=mark!==
void 0,plugin=mark},end:()=>leave(phase==="plugin"?"plugin":"exited"),followsPlugin:()=>phase==="plugin",activity(shown){
let{mark}=own3;return mark?.state==="waiting"?{state:"waiting",reason:mark.reason}:mark?.state==="running"?isStarting?void 0:
running(shown):outcome&&afterTurn(outcome,shown)}}}var isLive2,fieldOf,init_own_status=__esm({"../receiver/src/own-statu\
s.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src();init_src3();isLive2=activity=>activity!==
void 0&&!isOutcome(activity),fieldOf=(report2,key)=>report2.split(":").findLast(pair=>pair.startsWith(`${key}=`))?.slice(
key.length+1)}});function mostUrgent2(items){let lastIn=wanted=>items.findLast(({state})=>state===wanted);return lastIn("waiting")??lastIn(
"running")??items.at(-1)}function createReceiver(clock2,clis,{show,reply:reply2}){let lacksBanner=source=>clis.find(({name:name10})=>name10===
source)?.traitsOf("interactive").wantsBanner,records=new Map,mergers=new Map(clis.flatMap(({name:name10,ownStatus:ownStatus2})=>ownStatus2?
[[name10,createMerger(ownStatus2)]]:[])),sources=new Map,changed=new Set,isSettled=!1,hasPlugin=!1;function holdOf2({state,
via},last){return state!=="running"||!last||last.state==="running"?isSettled?0:void 0:via==="packet"?last.via==="program\
-status"&&!hasPlugin?500:0:!isSettled&&!isOutcome(last)?300:0}function openSource(source){let entry={settler:createSettler(
clock2,activity=>{let next=activity&&{...activity,holdMs:0};repeats(entry.shown,next)||show(source,next),entry.shown=next}),
shown:void 0};return entry}let markOf2=source=>mostUrgent2([...records.values()].filter(record2=>record2.source===source));
function wanted(source,last){let merger=mergers.get(source);if(merger&&!merger.followsPlugin()){let activity=merger.activity(
last);return activity&&{...activity,via:"merged",wantsBanner:lacksBanner(source)}}let mark=markOf2(source);if(!mark)return;
let{state,reason,message,via,notify}=mark,wantsBanner=via==="packet"?notify:lacksBanner(source);return{state,reason,message,
via,wantsBanner,holdMs:holdOf2(mark,last)}}function update(source){let entry=sources.get(source)??openSource(source),next=wanted(
source,entry.shown);next?sources.set(source,entry):sources.delete(source),entry.settler.propose(next)}function onChange({
type,state,...rest}){let{source,id:id3=""}=rest;records.delete(`${source} ${id3}`),state!=="cleared"&&records.set(`${source}\
 ${id3}`,{...rest,state}),changed.add(source)}function applyChanges(){for(let source of changed)mergers.get(source)?.readPlugin(
markOf2(source)),update(source);changed.clear()}let tracker=createTracker(event=>{event.type==="query"?reply2?.(event.reply):
event.type==="change"&&onChange(event)});function endMergers(){for(let[source,merger]of mergers)merger.end(),update(source)}
return{osc(code,data){isSettled=isFromDirigo(code,data);for(let[source,merger]of code===7501?mergers:[]){let isOwn2=merger.
readOwn(data,clock2.now());if(update(source),isOwn2)return!0}code===133&&/^A(;|$)/.test(data)&&endMergers();let isTaken=tracker.
osc(code,data);return applyChanges(),isTaken&&(hasPlugin=code===777||hasPlugin&&!isExitReport(code,data)),isTaken},reset(){
endMergers(),tracker.reset(),applyChanges()},end(){endMergers(),tracker.end(),applyChanges();for(let{settler}of sources.
values())settler.flush()}}}var isFromDirigo,isExitReport,repeats,init_receiver=__esm({"../receiver/src/receiver.ts"(){"u\
se strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src();init_src3();init_own_status();isFromDirigo=(code,data)=>code===
777?data.startsWith("notify;dirigo.activity;"):code===7501&&/:(id=dirigo\/|dirigo=)/.test(data),isExitReport=(code,data)=>code===
7501&&/^state=clear(?!.*:id=)/.test(data),repeats=(last,next)=>last?.state===next?.state&&(last?.via!==next?.via||next?.
via==="merged")}});var init_src14=__esm({"../receiver/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_commands();
init_receiver()}});function opensSession(argv){let[cli2,args]=[cliOf2(argv,CLIS),argv.slice(1)],{options}=readArguments(args,"");return["-h",
"--help","--version"].some(option=>options.has(option))?!1:!cli2||cli2.modeOf(args)==="interactive"&&!cli2.isChore(args)}
var wouldHideAgent,init_command_line=__esm({"src/run/command-line.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src14();init_node();init_clis();wouldHideAgent=()=>!!process.env.HERDR_ENV}});function diagnoseFarTmux(){let env3=ownEnv();if(!(env3.STY||env3.ZELLIJ||!/^(tmux|screen)/.test(env3.TERM??"")))return note(
"far-tmux","This terminal is a pane of tmux or screen on another machine. tmux marks its window if it has Dirigo's plugi\
n.",fix("Nothing more is needed here. To check the other side, run this in a pane there:","dirigo doctor"))}function diagnoseSsh(){
return process.env.SSH_CONNECTION?[note("ssh","You are connected through ssh. Nothing more is needed here if ssh runs in\
 tmux with Dirigo's plugin.",fix("Without tmux, you can connect like this instead:","dirigo run -- ssh <host>"))]:[]}var init_far_side=__esm(
{"src/diagnosis/far-side.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_node()}});function zellijFinding(){let loop=`while printf '\\r%s\\033[K' "$(${dirigo(STORED_SCRIPT)} status --short)"; do sleep 2;\
 done`,text5="zellij shows a mark in the pane's frame, not on its tab, so an agent in another tab is out of sight.",how=fix(
"For a line that counts all agents, add this pane to the default_tab_template of your layout:",`pane size=1 borderless=t\
rue command="sh" { args "-c" ${JSON.stringify(loop)}; }`);return note("zellij",text5,how)}function screenFinding(){let text5="\
GNU screen shows only the current window's mark, in the terminal's title or as %h in its status line.",how=fix("For a st\
atus line that also counts all agents, add to ~/.screenrc:",`backtick 1 2 2 sh -c "${dirigo(STORED_SCRIPT).replace(/[\\"$^]/g,
"\\$&")} status --short"`,"hardstatus alwayslastline '%w %= %h  %1`'");return note("screen",text5,how)}var diagnoseMultiplexer,
init_multiplexers=__esm({"src/diagnosis/multiplexers.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_node();diagnoseMultiplexer=()=>ownEnv().ZELLIJ?zellijFinding():ownEnv().STY?screenFinding():void 0}});async function drawsProgramStatus(){let{stdin,stderr:stderr2}=process;if(!stdin.isTTY||!stderr2.isTTY)return!1;let answer2="";
return stdin.setRawMode(!0),await new Promise(resolve8=>{let timer=setTimeout(finish,1e3);function listen(bytes){answer2+=
bytes,/\[\?[\d;]*c/.test(answer2)&&finish()}function finish(){clearTimeout(timer),stdin.off("data",listen).setRawMode(!1).
pause(),resolve8()}stdin.on("data",listen).resume(),stderr2.write("\x1B]7501;?\x1B\\\x1B[c")}),answer2.includes("\x1B]7501;\
?")}var init_probe=__esm({"src/diagnosis/probe.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});import{spawnSync as spawnSync2}from"node:child_process";import{dirname as dirname14,join as join36}from"node:path";function kittyHasUserVars(){
return spawnSync2("kitty",["+runpy","from kitty.window import Watchers; Watchers().on_set_user_var"],{cwd:"/",stdio:"ign\
ore",timeout:1e3}).status===0}function kittyFix(){let script2=tabBarFiles().kitty,settings5=join36(dirname14(script2),"k\
itty.conf"),copy=`cp -i ${word(join36(STORE,"integrations/kitty/tab_bar.py"))} ${word(script2)}`,lines=[...lacks(script2,
/dirigo/)?[`mkdir -p ${word(dirname14(script2))}`,copy]:[],...lacks(settings5,/tab_bar_style\s+custom/)?[`printf '\\ntab_\
bar_style custom\\nwatcher tab_bar.py\\n' >> ${word(settings5)}`]:[]];return lines.length>0?fix("Run this, then start ki\
tty again:",...lines):void 0}function weztermFix(){let settings5=tabBarFiles().wezterm,line=`dofile(${JSON.stringify(join36(
STORE,"integrations/wezterm/dirigo.lua"))}).setup()`;return lacks(settings5,/dirigo/)?fix(`Add this line at the top of ${word(
settings5)}:`,line):void 0}function tabBarFix(){let{TERM,TERM_PROGRAM}=ownEnv();return TERM==="xterm-kitty"?kittyHasUserVars()?
kittyFix():void 0:TERM_PROGRAM==="WezTerm"||TERM==="wezterm"?weztermFix():void 0}function drawsUserVars(){let env3=ownEnv();
return isIterm(env3)?showsItermStatus(env3):env3.TERM==="xterm-kitty"?!kittyFix()&&kittyHasUserVars():!weztermFix()}var lacks,
init_tab_bar=__esm({"src/diagnosis/tab-bar.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_src3();init_node();init_dotfiles();lacks=(file,pattern2)=>mentions([file],pattern2).length===0}});import{spawnSync as spawnSync3}from"node:child_process";function isInZellijWithStatus(){if(!ownEnv().ZELLIJ)return!1;let{
stdout}=spawnSync3("zellij",["--version"],{encoding:"utf8",timeout:1e3});return isAtLeast(/^zellij (\S+)/.exec(stdout??"")?.[1],
FIRST_WITH_STATUS2)}var FIRST_WITH_STATUS2,init_zellij=__esm({"src/diagnosis/zellij.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src3();init_node();FIRST_WITH_STATUS2="0.46"}});function needsTitle(){let env3=ownEnv(),outputs=chooseOutputs({source:"dirigo",env:env3},()=>{});return outputs.length===
0||env3.TMUX||!hasTitles()||outputs.includes("program-status")&&isInZellijWithStatus()?!1:!outputs.includes("packet")&&!(outputs.
includes("user-var")&&drawsUserVars())}function diagnoseHiddenTitle(){let{TERM_PROGRAM,TERMINAL_EMULATOR}=ownEnv();return TERM_PROGRAM===
"zed"?[fault("zed-title","Zed shows a title only in the terminal's breadcrumbs, so the tab gets no mark.",fix("Use tmux \
in it, or keep this open in a second terminal:","dirigo watch"))]:TERM_PROGRAM||TERMINAL_EMULATOR!=="JetBrains-JediTerm"?
[]:[note("jetbrains-title","A JetBrains editor puts a title on the tab only with a setting, which cannot be read from he\
re.",fix("In its Advanced Settings, turn on terminal.show.application.title."))]}function diagnosePty(){if(ptyOwner()||!hasStore())
return[];let text5=`\`dirigo run\` shows no marks, because ${PTY} is missing.`;return[(needsTitle()?fault:note)("no-pty",
text5,fix("Run:",fetchPtyLine()))]}var hasTitles,init_title=__esm({"src/diagnosis/title.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_src3();init_node();init_pty();init_store2();init_tab_bar();init_zellij();hasTitles=()=>process.env.TERM!==
"linux"&&process.env.TERM!=="dumb"}});import{existsSync as existsSync29}from"node:fs";import{homedir as homedir12}from"node:os";import{join as join37}from"node:path";
function flawInLine(){for(let file of tmuxFiles()){let text5=readText(file);if(/^\s*run.*dirigo\.tmux["']?\r\n/m.test(text5))
return{file,cause:"the file has CRLF line ends, and tmux takes the CR for a part of the path"};if(/^\s*run\S* +"?(~|\$HOME)\/.*dirigo\.tmux/m.
test(text5)&&quote(homedir12())!==homedir12())return{file,cause:"the home folder's path has a space or another character\
 that needs quotes"}}}async function diagnoseHelper(reload){let cause=await tmux2("show-options","-gqv","@dirigo_fault");
if(!cause)return;let lost="tmux only draws the marks of local agents";if(cause==="no-node"){let how2=fix("Run `dirigo se\
tup`, which remembers this Node, and then:",reload);return fault("tmux-no-node",`${lost}, because its plugin found no No\
de 20 or later.`,how2)}let how=fix("It is tried again every few seconds. To see the error, set DIRIGO_LOG to a file:",LOG_LINE);
return fault("tmux-helper-failed",`${lost}, because its plugin's helper process has failed.`,how)}async function diagnoseTmuxPlugin(){
let version2=await serverVersion();if(isOlder(version2,OLDEST))return fault("tmux-too-old",`tmux ${version2} cannot draw\
 the marks.`,fix(`Update it to ${OLDEST} or later.`));let reload=`tmux source-file ${word(tmuxFile())}`,script2=await loadedScript(),
replaceLine=file=>fix(`Make this the plugin's line in ${word(file)}, then run \`tmux source-file ${word(file)}\`:`,tmuxLine());
if(!script2){let flaw=flawInLine();if(flaw)return fault("tmux-not-loaded",`tmux cannot load Dirigo's plugin: ${flaw.cause}\
.`,replaceLine(flaw.file));let how=hasTmuxLine()?fix("Load your settings again:",reload):addTmuxLine(`, then run \`${reload}\
\``);return fault("tmux-not-loaded","tmux has not loaded Dirigo's plugin, which draws the marks.",how)}if(!existsSync29(
script2))return fault("tmux-stale",`tmux loaded the plugin from a place that is gone: ${word(script2)}`,replaceLine(tmuxFile()));
if(!(await tmux2("show-options","-gwv","window-status-format")).includes("@dirigo_")){let how=fix(`Move the plugin's lin\
e to the end of ${word(tmuxFile())}, then run:`,reload);return fault("tmux-overwritten","A theme that loads after the pl\
ugin has replaced the marks.",how)}return await diagnoseHelper(reload)??ok("tmux","tmux shows the marks in its status li\
ne.")}async function diagnosePassthrough(){let pane=process.env.TMUX_PANE?["-t",process.env.TMUX_PANE]:[];if(await tmux2(
"show-options","-Apqv",...pane,"allow-passthrough")!=="off")return ok("tmux-passthrough","tmux passes on what DIRIGO_OUT\
PUTS names.");let line=`set -g allow-passthrough ${isOlder(await serverVersion(),"3.4")?"on":"all"}`,how=fix(`Unset DIRI\
GO_OUTPUTS, or add this line to ${word(tmuxFile())} and load that again:`,line);return fault("tmux-passthrough-off","tmu\
x drops what DIRIGO_OUTPUTS names, because passthrough is off.",how)}async function tmuxLoadSteps(when){let script2=await loadedScript().
catch(()=>{});return(when==="added"?await serverVersion().catch(()=>""):script2?.startsWith(`${STORE}/`))?[command("sh",
join37(STORE,"dirigo.tmux"))]:[]}var OLDEST,LOG_LINE,tmux2,serverVersion,loadedScript,hasTmuxLine,addTmuxLine,tmuxUnloadSteps,
init_tmux3=__esm({"src/diagnosis/tmux.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_dotfiles();
OLDEST="3.2",LOG_LINE="tmux set-environment -g DIRIGO_LOG ~/dirigo.log",tmux2=async(...args)=>(await ask(["tmux",...args])).
trim(),serverVersion=async()=>versionIn(await tmux2("display-message","-p","#{version}")),loadedScript=()=>tmux2("show-o\
ptions","-gqv","@dirigo_script"),hasTmuxLine=()=>mentions(tmuxFiles(),/dirigo/).length>0,addTmuxLine=(then="")=>fix(`Add\
 this line at the end of ${word(tmuxFile())}${then}:`,tmuxLine());tmuxUnloadSteps=async()=>await loadedScript().catch(()=>"")?
[command("sh",join37(SOURCE,"dirigo.tmux"),"unload")]:[]}});import{existsSync as existsSync30}from"node:fs";import{homedir as homedir13}from"node:os";import{dirname as dirname15,join as join38}from"node:path";
function userFolders(){let base=process.platform==="darwin"?join38(homedir13(),"Library/Application Support"):configHome();
return EDITORS2.map(editor=>join38(base,editor,"User")).filter(existsSync30)}function diagnoseVsCode(){if(!isVsCode(ownEnv()))
return[];let server=join38(homedir13(),".vscode-server/data/Machine"),files2=[...userFolders(),server,...workspaceFolders(
process.cwd())].map(path=>join38(path,"settings.json"));if(mentions(files2,SHOWS_TITLE).length>0)return[];let text5="VS \
Code shows a mark on the tab only with the setting terminal.integrated.tabs.title.",[folder]=userFolders();return folder?
[fault("vscode-title",text5,fix(`Add this to ${word(join38(folder,"settings.json"))}:`,SETTING))]:[note("vscode-title",text5,
fix("If your user settings lack it, add:",SETTING))]}var EDITORS2,SETTING,SHOWS_TITLE,workspaceFolders,init_vs_code2=__esm(
{"src/diagnosis/vs-code.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_src3();init_node();
EDITORS2=["Code","Code - Insiders","Code - OSS","VSCodium","Cursor","Windsurf"],SETTING='"terminal.integrated.tabs.title\
": "${progress}${separator}${sequence}",',SHOWS_TITLE=/"terminal\.integrated\.tabs\.(title|description)"\s*:\s*"[^"]*\$\{sequence\}/;
workspaceFolders=folder=>[join38(folder,".vscode"),...dirname15(folder)===folder?[]:workspaceFolders(dirname15(folder))]}});import{spawnSync as spawnSync4}from"node:child_process";import{basename as basename12,join as join39}from"node:path";function userShell(){
let{argv=[]}=processes.get(process.ppid)??{},typedIn=isPrompt(argv)&&SHELLS.find(name11=>name11===basename12(argv[0]??"").
replace(/^-/,""));if(typedIn){let isLogin=!!argv[0]?.startsWith("-")||argv.some(flag4=>/^(-[a-z]*l|--login)$/.test(flag4));
return{name:typedIn,program:argv[0]?.replace(/^-/,"")??typedIn,isLogin,isParent:!0}}let{SHELL:program11=""}=process.env,
name10=SHELLS.find(each=>each===basename12(program11));return name10&&{name:name10,program:program11,isLogin:process.platform===
"darwin",isParent:!1}}function ask3({name:name10,program:program11,isLogin},programs){let script2=join39(SOURCE,"bin/she\
ll",name10==="fish"?"describe.fish":"describe.sh"),options={detached:!0,input:"",encoding:"utf8",timeout:1e4,killSignal:"\
SIGKILL"},{stdout}=spawnSync4(program11,[...isLogin?["-l"]:[],"-i",script2,...programs],options),[,folder,...texts]=(stdout??
"").split("\0");if(texts.length<=programs.length*2)return;let direct=programs.filter((each,at)=>!isWrapped(each,texts[at*
2]??"",texts[at*2+1]??"")),own3=programs.filter((_,at)=>texts[at*2]||texts[at*2+1]);return{hasLine:!!folder,direct,own:own3}}
function isWrapped(program11,alias,body){let wraps=text5=>/dirigo_start |dirigo\S* run /.test(text5),command3=(alias.replace(
/^[^=]*='?/,"").match(/[^\s']+/g)??[]).find(each=>!each.includes("="))??program11;return wraps(alias)||command3===program11&&
wraps(body)}function addStartUpLines(programs){let{name:name10}=userShell()??{};return fix(`For a mark in the title, add\
 this at the end of ${word(shellFile(name10))}, then open a new tab:`,...name10?[rcLine(name10)]:startUpLines(programs))}
function moveLine({name:name10},direct,own3){let move=`Move Dirigo's line to the end of ${word(shellFile(name10))}. If i\
t is there,`,defined=direct.find(program11=>own3.includes(program11));return defined?fix(`${move} start the program in y\
our alias or function like this:`,`dirigo_start ${defined}`):fix(`${move} add this after it:`,...direct.map(program11=>`\
alias ${program11}='dirigo_start ${program11}'`))}function diagnoseWrapping(programs){let shell=userShell(),answer2=shell&&
ask3(shell,programs);if(!shell||!answer2)return!process.env[INIT_VARIABLE]&&mentions(shellFiles(),/dirigo/).length===0?void 0:
note("title-unknown","Your shell could not be asked whether it starts the agents through `dirigo run`.",fix("Start an ag\
ent, and look for a mark in the tab's title as it works."));let{hasLine,direct,own:own3}=answer2;if(!(!hasLine&&direct.length===
programs.length)){if(direct.length>0){let text5=`Your shell starts ${direct.join(", ")} without \`dirigo run\`, so the tit\
le gets no mark.`;return fault("not-wrapped",text5,hasLine?moveLine(shell,direct,own3):addStartUpLines(direct))}return hasLine&&
shell.isParent&&process.env[INIT_VARIABLE]!==shell.name?fault("old-shell","This shell was started before Dirigo's line w\
as added.",fix("Open a new tab.")):ok("title","Your shell starts the agents through `dirigo run`, which sets the title.")}}
var init_wrapped=__esm({"src/diagnosis/wrapped.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_src14();init_node();init_rc_line();init_shells();init_dotfiles()}});function diagnoseTitle(outputs,programs){if(!hasTitles())return fault("no-output","This terminal has no title and shows \
no marks.",fix("Use tmux in it."));let wrapping=diagnoseWrapping(programs);if(wrapping)return wrapping;let tabBar=outputs.
includes("user-var")&&tabBarFix();if(tabBar)return fault("no-tab-bar","This terminal needs Dirigo's tab bar to draw the \
marks.",tabBar);let how=addStartUpLines(programs.length>0?programs:[EXAMPLE.program]);return outputs.includes("progress")&&
!isVsCode(ownEnv())?note("progress-only","This terminal shows only a progress bar.",how):fault("no-output","This termina\
l shows no marks by itself.",how)}async function diagnoseOutsideTmux(outputs,programs){let isEditor=isVsCode(ownEnv())&&
!ownEnv().DIRIGO_RUN&&!process.env.SSH_TTY;if(outputs.includes("packet")&&isEditor)return diagnoseEditorTerminal();if(outputs.
includes("packet"))return[ok("packet","This terminal is sent Dirigo's packet.")];if(outputs.includes("program-status")&&
await drawsProgramStatus())return[ok("program-status","This terminal shows program status (OSC 7501).")];if(outputs.includes(
"user-var")&&drawsUserVars())return[ok("user-var","This terminal shows the marks on its tabs.")];if(wouldHideAgent())return[
ok("herdr","herdr shows the states itself, so the agents are not wrapped here.")];let farTmux=diagnoseFarTmux();if(farTmux)
return[farTmux];let multiplexer=diagnoseMultiplexer(),title9=diagnoseTitle(outputs,programs),editor=isEditor&&!multiplexer&&
title9.id==="no-output"?await diagnoseEditorTerminal():[];if(editor.some(({level})=>level==="fault"))return editor;let shown=multiplexer?
[multiplexer]:[...diagnoseVsCode(),...diagnoseHiddenTitle()];return[title9,...shown,...diagnoseSsh()]}async function diagnoseOutputs(outputs,programs){
let env3=ownEnv(),overridden=!!env3.DIRIGO_OUTPUTS?.trim();if(overridden&&!outputs.some(name10=>env3.TMUX||name10!=="tmu\
x")){let text5=`DIRIGO_OUTPUTS=${env3.DIRIGO_OUTPUTS} chooses no output here.`;return[fault("no-output",text5,fix("Run t\
his, and take it out of where you set it:","unset DIRIGO_OUTPUTS"))]}return env3.TMUX?Promise.all([...outputs.includes("\
tmux")||!overridden?[diagnoseTmuxPlugin()]:[],...overridden&&outputs.some(name10=>name10!=="tmux")?[diagnosePassthrough()]:
[]]).catch(error2=>[fault("tmux-failed",messageOf(error2),fix("If this is not a tmux pane, run:","unset TMUX TMUX_PANE"))]):
diagnoseOutsideTmux(outputs,programs)}async function diagnoseTerminal(programs){let env3=ownEnv(),findings=unknownOutputs(
env3).map(({problem,advice:advice2})=>fault("unknown-output",`${problem}.`,fix(`${advice2}.`))),outputs=chooseOutputs({source:"\
dirigo",env:env3},()=>{}),onTab=outputs.filter(name10=>name10!=="status");findings.push(...await diagnoseOutputs(onTab,programs),
...diagnosePty());let setup2=fix("Run:",`${dirigo()} setup`);hasStore()&&!isStoreCurrent()&&findings.push(note("outdated",
`The tmux plugin and \`dirigo\` in ${word(STORE)} differ from this command's.`,setup2));let needsStore=({cure})=>!hasStore()&&
cure?.lines.some(line=>/dirigo\//.test(line));return{outputs,findings:findings.map(finding=>needsStore(finding)?{...finding,
cure:setup2}:finding)}}var init_terminal2=__esm({"src/diagnosis/terminal.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_src3();init_node();init_src5();init_choose2();init_print();init_store2();init_command_line();init_far_side();
init_multiplexers();init_probe();init_tab_bar();init_title();init_tmux3();init_vs_code2();init_wrapped()}});function printPlan(jobs){for(let{title:title9,steps,error:error2}of jobs.filter(job=>job.steps.length>0||job.error)){console.
log(paint.bold(title9));for(let{text:text5}of steps)console.log(`  ${text5}`);error2&&console.log(indent(`nothing, becau\
se ${error2}`,2))}console.log()}async function runSteps(steps){let remarks=[];for(let step2 of steps)remarks.push(await step2.
run());return remarks.filter(remark2=>typeof remark2=="string")}async function runJob({title:title9,steps,result,undo,error:error2}){
let report2=(succeeded,lines)=>({succeeded,text:`${succeeded?SIGNS.ok:SIGNS.fault} ${title9}: ${indent(lines.join(`
`),2).trimStart()}`});if(error2)return report2(!1,[error2]);try{return report2(!0,[result,...await runSteps(steps)])}catch(failure3){
let remarks=await undo?.().then(runSteps).catch(()=>["A part of the plugin may be installed. `dirigo remove` takes it ou\
t."]);return report2(!1,[messageOf(failure3),...remarks??[]])}}function printReport({succeeded,text:text5}){return console.
log(text5),succeeded||(process.exitCode=1),succeeded}var planJob,init_job=__esm({"src/install/job.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_print();planJob=(title9,plan)=>plan().then(planned=>({title:title9,...planned}),error2=>({title:title9,steps:[],result:"",
error:messageOf(error2)}))}});import{lstatSync as lstatSync9,mkdirSync as mkdirSync6,readlinkSync as readlinkSync2,symlinkSync as symlinkSync2}from"node:fs";
import{homedir as homedir14}from"node:os";import{dirname as dirname16,join as join40}from"node:path";function linkSteps(){
if(isThere(LINK)||commandOnPath()||isReadOnly(dirname16(LINK)))return[];function run3(){mkdirSync6(dirname16(LINK),{recursive:!0}),
symlinkSync2(STORED_SCRIPT,LINK)}return[{text:`link ${word(LINK)} to that copy`,run:run3}]}function missingPathLines(){let line=pathLine();
return isOurs()&&!commandOnPath()&&!readText(shellFile()).includes(line)?[line]:[]}function diagnosePath(){let lines=missingPathLines();
if(commandOnPath()||isOurs()&&lines.length===0)return[];let how=isOurs()?fix(`Add this line to ${word(shellFile())}:`,...lines):
fix(`Setup could not make ${word(LINK)}. In a folder that is on the PATH, run:`,`ln -s ${word(STORED_SCRIPT)} dirigo`);return[
note("not-on-path","`dirigo` is not on the PATH.",how)]}var LINK,isOurs,unlinkSteps,init_link=__esm({"src/install/link.t\
s"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_dotfiles();LINK=join40(homedir14(),".l\
ocal/bin/dirigo"),isOurs=()=>isThere(LINK)&&lstatSync9(LINK).isSymbolicLink()&&readlinkSync2(LINK)===STORED_SCRIPT;unlinkSteps=
()=>isOurs()?[deletion(LINK)]:[]}});import{mkdirSync as mkdirSync7,readdirSync as readdirSync13,writeFileSync as writeFileSync9}from"node:fs";import{join as join41}from"node:path";
import{setTimeout as sleep2}from"node:timers/promises";function findOther(){let pids=readdirSync13(dataHome()).filter(name10=>name10.
startsWith(PREFIX2)).map(name10=>Number(name10.slice(PREFIX2.length))).filter(pid2=>pid2>0&&pid2!==process.pid),working=pids.
filter(isAtWork);for(let pid2 of pids)working.includes(pid2)||erase(fileOf(pid2));return working[0]}function tryLock(){try{
mkdirSync7(dataHome(),{recursive:!0}),writeFileSync9(fileOf(process.pid),"")}catch{return}let other=findOther();return other&&
erase(fileOf(process.pid)),other}async function withLock(work2){let other=tryLock();for(other&&console.error(`Waiting fo\
r another dirigo setup or remove (pid ${other}) to end.`);other;)await sleep2(Math.random()*400),other=tryLock();try{await work2()}finally{
isThere(fileOf(process.pid))&&erase(fileOf(process.pid))}}var PREFIX2,fileOf,isAtWork,init_lock=__esm({"src/install/lock\
.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_node();PREFIX2="dirigo.lock.",fileOf=
pid2=>join41(dataHome(),`${PREFIX2}${pid2}`),isAtWork=pid2=>processes.get(pid2)?.argv.some(word2=>word2==="setup"||word2===
"remove")}});async function planInstall(target){if(!isCli(target))return planJob(target.title,target.installPlan);let cli2=target,plugin;
return{...await planJob(cli2.title,async()=>{if(!isFound(cli2))throw new Error(`\`${cli2.program}\` is not on the PATH.`);
if(plugin=await cli2.plugin(),plugin?.managedIn)return{steps:[],result:`installed from npm (${plugin.managedIn.join(", ")}\
)`};let steps=plugin?.current&&plugin.bySetup&&plugin.enabled&&!plugin.error?[]:await cli2.installSteps();return steps.length===
0?{steps,result:"up to date"}:plugin?{steps,result:"updated"}:{steps,result:"installed",undo:cli2.removeSteps}}),cli:cli2,
plugin}}async function planRemoval(target){if(!isCli(target))return planJob(target.title,target.removePlan);let cli2=target;
return{...await planJob(cli2.title,async()=>{if(cli2.removesByCommand&&!isFound(cli2)){let trace=cli2.trace();if(!trace)
return{steps:[],result:"not installed"};throw new Error(`${word(trace)} shows the plugin, but \`${cli2.program}\` is not \
on the PATH to remove it.`)}let steps=await cli2.removeSteps();return{steps,result:steps.length>0?"removed":"not install\
ed"}}),cli:cli2}}var isCli,init_plugin2=__esm({"src/install/plugin.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_choose2();init_job();isCli=target=>"program"in target}});function isFullwidthCodePoint(codePoint){return Number.isInteger(codePoint)?codePoint>=4352&&(codePoint<=4447||codePoint===
9001||codePoint===9002||11904<=codePoint&&codePoint<=12871&&codePoint!==12351||12880<=codePoint&&codePoint<=19903||19968<=
codePoint&&codePoint<=42182||43360<=codePoint&&codePoint<=43388||44032<=codePoint&&codePoint<=55203||63744<=codePoint&&codePoint<=
64255||65040<=codePoint&&codePoint<=65049||65072<=codePoint&&codePoint<=65131||65281<=codePoint&&codePoint<=65376||65504<=
codePoint&&codePoint<=65510||110592<=codePoint&&codePoint<=110593||127488<=codePoint&&codePoint<=127569||131072<=codePoint&&
codePoint<=262141):!1}var init_is_fullwidth_code_point=__esm({"../../node_modules/.pnpm/is-fullwidth-code-point@4.0.0/no\
de_modules/is-fullwidth-code-point/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function assembleStyles(){let codes=new Map;for(let[groupName,group]of Object.entries(styles)){for(let[styleName,style]of Object.
entries(group))styles[styleName]={open:`\x1B[${style[0]}m`,close:`\x1B[${style[1]}m`},group[styleName]=styles[styleName],
codes.set(style[0],style[1]);Object.defineProperty(styles,groupName,{value:group,enumerable:!1})}return Object.defineProperty(
styles,"codes",{value:codes,enumerable:!1}),styles.color.close="\x1B[39m",styles.bgColor.close="\x1B[49m",styles.color.ansi=
wrapAnsi16(),styles.color.ansi256=wrapAnsi256(),styles.color.ansi16m=wrapAnsi16m(),styles.bgColor.ansi=wrapAnsi16(10),styles.
bgColor.ansi256=wrapAnsi256(10),styles.bgColor.ansi16m=wrapAnsi16m(10),Object.defineProperties(styles,{rgbToAnsi256:{value(red,green,blue){
return red===green&&green===blue?red<8?16:red>248?231:Math.round((red-8)/247*24)+232:16+36*Math.round(red/255*5)+6*Math.
round(green/255*5)+Math.round(blue/255*5)},enumerable:!1},hexToRgb:{value(hex){let matches2=/[a-f\d]{6}|[a-f\d]{3}/i.exec(
hex.toString(16));if(!matches2)return[0,0,0];let[colorString]=matches2;colorString.length===3&&(colorString=[...colorString].
map(character=>character+character).join(""));let integer2=Number.parseInt(colorString,16);return[integer2>>16&255,integer2>>
8&255,integer2&255]},enumerable:!1},hexToAnsi256:{value:hex=>styles.rgbToAnsi256(...styles.hexToRgb(hex)),enumerable:!1},
ansi256ToAnsi:{value(code){if(code<8)return 30+code;if(code<16)return 90+(code-8);let red,green,blue;if(code>=232)red=((code-
232)*10+8)/255,green=red,blue=red;else{code-=16;let remainder=code%36;red=Math.floor(code/36)/5,green=Math.floor(remainder/
6)/5,blue=remainder%6/5}let value=Math.max(red,green,blue)*2;if(value===0)return 30;let result=30+(Math.round(blue)<<2|Math.
round(green)<<1|Math.round(red));return value===2&&(result+=60),result},enumerable:!1},rgbToAnsi:{value:(red,green,blue)=>styles.
ansi256ToAnsi(styles.rgbToAnsi256(red,green,blue)),enumerable:!1},hexToAnsi:{value:hex=>styles.ansi256ToAnsi(styles.hexToAnsi256(
hex)),enumerable:!1}}),styles}var wrapAnsi16,wrapAnsi256,wrapAnsi16m,styles,modifierNames,foregroundColorNames,backgroundColorNames,
colorNames,ansiStyles,ansi_styles_default,init_ansi_styles=__esm({"../../node_modules/.pnpm/ansi-styles@6.2.3/node_modul\
es/ansi-styles/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();wrapAnsi16=(offset=0)=>code=>`\x1B[${code+offset}\
m`,wrapAnsi256=(offset=0)=>code=>`\x1B[${38+offset};5;${code}m`,wrapAnsi16m=(offset=0)=>(red,green,blue)=>`\x1B[${38+offset}\
;2;${red};${green};${blue}m`,styles={modifier:{reset:[0,0],bold:[1,22],dim:[2,22],italic:[3,23],underline:[4,24],overline:[
53,55],inverse:[7,27],hidden:[8,28],strikethrough:[9,29]},color:{black:[30,39],red:[31,39],green:[32,39],yellow:[33,39],
blue:[34,39],magenta:[35,39],cyan:[36,39],white:[37,39],blackBright:[90,39],gray:[90,39],grey:[90,39],redBright:[91,39],
greenBright:[92,39],yellowBright:[93,39],blueBright:[94,39],magentaBright:[95,39],cyanBright:[96,39],whiteBright:[97,39]},
bgColor:{bgBlack:[40,49],bgRed:[41,49],bgGreen:[42,49],bgYellow:[43,49],bgBlue:[44,49],bgMagenta:[45,49],bgCyan:[46,49],
bgWhite:[47,49],bgBlackBright:[100,49],bgGray:[100,49],bgGrey:[100,49],bgRedBright:[101,49],bgGreenBright:[102,49],bgYellowBright:[
103,49],bgBlueBright:[104,49],bgMagentaBright:[105,49],bgCyanBright:[106,49],bgWhiteBright:[107,49]}},modifierNames=Object.
keys(styles.modifier),foregroundColorNames=Object.keys(styles.color),backgroundColorNames=Object.keys(styles.bgColor),colorNames=
[...foregroundColorNames,...backgroundColorNames];ansiStyles=assembleStyles(),ansi_styles_default=ansiStyles}});function sliceAnsi(string3,begin,end2){let characters=[...string3],ansiCodes=[],stringEnd=typeof end2=="number"?end2:characters.
length,isInsideEscape=!1,ansiCode,visible=0,output="";for(let[index,character]of characters.entries()){let leftEscape=!1;
if(ESCAPES.includes(character)){let code=/\d[^m]*/.exec(string3.slice(index,index+18));ansiCode=code&&code.length>0?code[0]:
void 0,visible<stringEnd&&(isInsideEscape=!0,ansiCode!==void 0&&ansiCodes.push(ansiCode))}else isInsideEscape&&character===
"m"&&(isInsideEscape=!1,leftEscape=!0);if(!isInsideEscape&&!leftEscape&&visible++,!astralRegex.test(character)&&isFullwidthCodePoint(
character.codePointAt())&&(visible++,typeof end2!="number"&&stringEnd++),visible>begin&&visible<=stringEnd)output+=character;else if(visible===
begin&&!isInsideEscape&&ansiCode!==void 0)output=checkAnsi(ansiCodes);else if(visible>=stringEnd){output+=checkAnsi(ansiCodes,
!0,ansiCode);break}}return output}var astralRegex,ESCAPES,wrapAnsi,checkAnsi,init_slice_ansi=__esm({"../../node_modules/\
.pnpm/slice-ansi@5.0.0/node_modules/slice-ansi/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_is_fullwidth_code_point();
init_ansi_styles();astralRegex=/^[\uD800-\uDBFF][\uDC00-\uDFFF]$/,ESCAPES=["\x1B","\x9B"],wrapAnsi=code=>`${ESCAPES[0]}[${code}\
m`,checkAnsi=(ansiCodes,isEscapes,endAnsiCode)=>{let output=[];ansiCodes=[...ansiCodes];for(let ansiCode of ansiCodes){let ansiCodeOrigin=ansiCode;
ansiCode.includes(";")&&(ansiCode=ansiCode.split(";")[0][0]+"0");let item=ansi_styles_default.codes.get(Number.parseInt(
ansiCode,10));if(item){let indexEscape=ansiCodes.indexOf(item.toString());indexEscape===-1?output.push(wrapAnsi(isEscapes?
item:ansiCodeOrigin)):ansiCodes.splice(indexEscape,1)}else if(isEscapes){output.push(wrapAnsi(0));break}else output.push(
wrapAnsi(ansiCodeOrigin))}if(isEscapes&&(output=output.filter((element,index)=>output.indexOf(element)===index),endAnsiCode!==
void 0)){let fistEscapeCode=wrapAnsi(ansi_styles_default.codes.get(Number.parseInt(endAnsiCode,10)));output=output.reduce(
(current,next)=>next===fistEscapeCode?[next,...current]:[...current,next],[])}return output.join("")}}});function ansiRegex({onlyFirst=!1}={}){return new RegExp(pattern,onlyFirst?void 0:"g")}var ST,stringControls,osc,controlString,
linuxPalette,csi,escape,pattern,init_ansi_regex=__esm({"../../node_modules/.pnpm/ansi-regex@6.6.0/node_modules/ansi-rege\
x/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();ST=String.raw`(?:\u001B\u005C|\u009C)`,stringControls=String.
raw`\u0018\u001A\u001B\u0080-\u009F`,osc=String.raw`(?:\u001B\]|\u009D)[^\u0007${stringControls}]*(?:\u0007|${ST})`,controlString=
String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${stringControls}]*${ST}`,linuxPalette=String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${ST})?`,
csi=String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`,escape=String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`,
pattern=`${linuxPalette}|${osc}|${controlString}|${csi}|${escape}`}});function stripAnsi(string3){if(typeof string3!="string")throw new TypeError(`Expected a \`string\`, got \`${typeof string3}\
\``);return!string3.includes("\x1B")&&!string3.includes("\x9B")?string3:string3.replace(regex,"")}var regex,init_strip_ansi=__esm(
{"../../node_modules/.pnpm/strip-ansi@7.2.0/node_modules/strip-ansi/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_ansi_regex();regex=ansiRegex()}});var ambiguousRanges,fullwidthMinimalCodePoint,fullwidthMaximumCodePoint,fullwidthRanges,wideMinimalCodePoint,wideMaximumCodePoint,
wideRanges,init_lookup_data=__esm({"../../node_modules/.pnpm/get-east-asian-width@1.7.0/node_modules/get-east-asian-widt\
h/lookup-data.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();ambiguousRanges=[161,161,164,164,167,168,170,170,173,
174,176,180,182,186,188,191,198,198,208,208,215,216,222,225,230,230,232,234,236,237,240,240,242,243,247,250,252,252,254,
254,257,257,273,273,275,275,283,283,294,295,299,299,305,307,312,312,319,322,324,324,328,331,333,333,338,339,358,359,363,
363,462,462,464,464,466,466,468,468,470,470,472,472,474,474,476,476,593,593,609,609,708,708,711,711,713,715,717,717,720,
720,728,731,733,733,735,735,768,879,913,929,931,937,945,961,963,969,1025,1025,1040,1103,1105,1105,8208,8208,8211,8214,8216,
8217,8220,8221,8224,8226,8228,8231,8240,8240,8242,8243,8245,8245,8251,8251,8254,8254,8308,8308,8319,8319,8321,8324,8364,
8364,8451,8451,8453,8453,8457,8457,8467,8467,8470,8470,8481,8482,8486,8486,8491,8491,8531,8532,8539,8542,8544,8555,8560,
8569,8585,8585,8592,8601,8632,8633,8658,8658,8660,8660,8679,8679,8704,8704,8706,8707,8711,8712,8715,8715,8719,8719,8721,
8721,8725,8725,8730,8730,8733,8736,8739,8739,8741,8741,8743,8748,8750,8750,8756,8759,8764,8765,8776,8776,8780,8780,8786,
8786,8800,8801,8804,8807,8810,8811,8814,8815,8834,8835,8838,8839,8853,8853,8857,8857,8869,8869,8895,8895,8978,8978,9312,
9449,9451,9547,9552,9587,9600,9615,9618,9621,9632,9633,9635,9641,9650,9651,9654,9655,9660,9661,9664,9665,9670,9672,9675,
9675,9678,9681,9698,9701,9711,9711,9733,9734,9737,9737,9742,9743,9756,9756,9758,9758,9792,9792,9794,9794,9824,9825,9827,
9829,9831,9834,9836,9837,9839,9839,9886,9887,9919,9919,9926,9933,9935,9939,9941,9953,9955,9955,9960,9961,9963,9969,9972,
9972,9974,9977,9979,9980,9982,9983,10045,10045,10102,10111,11094,11097,12872,12879,57344,63743,65024,65039,65533,65533,127232,
127242,127248,127277,127280,127337,127344,127373,127375,127376,127387,127404,917760,917999,983040,1048573,1048576,1114109],
fullwidthMinimalCodePoint=12288,fullwidthMaximumCodePoint=65510,fullwidthRanges=[12288,12288,65281,65376,65504,65510],wideMinimalCodePoint=
4352,wideMaximumCodePoint=262141,wideRanges=[4352,4447,8986,8987,9001,9002,9193,9196,9200,9200,9203,9203,9725,9726,9748,
9749,9776,9783,9800,9811,9855,9855,9866,9871,9875,9875,9889,9889,9898,9899,9917,9918,9924,9925,9934,9934,9940,9940,9962,
9962,9970,9971,9973,9973,9978,9978,9981,9981,9989,9989,9994,9995,10024,10024,10060,10060,10062,10062,10067,10069,10071,10071,
10133,10135,10160,10160,10175,10175,11035,11036,11088,11088,11093,11093,11904,11929,11931,12019,12032,12245,12272,12287,
12289,12350,12353,12438,12441,12543,12549,12591,12593,12686,12688,12773,12783,12830,12832,12871,12880,42124,42128,42182,
43360,43388,44032,55203,63744,64255,65040,65049,65072,65106,65108,65126,65128,65131,94176,94180,94192,94198,94208,101594,
101631,101664,101760,101874,101888,102801,102816,102866,110576,110579,110581,110587,110589,110590,110592,110888,110898,110898,
110928,110930,110933,110933,110948,110952,110960,111355,119552,119638,119648,119670,126980,126980,127183,127183,127374,127374,
127377,127386,127406,127406,127488,127490,127504,127547,127552,127560,127568,127569,127584,127589,127744,127776,127789,127797,
127799,127868,127870,127891,127904,127946,127951,127955,127968,127984,127988,127988,127992,128062,128064,128064,128066,128252,
128255,128317,128331,128334,128336,128359,128378,128378,128405,128406,128420,128420,128507,128591,128640,128709,128716,128716,
128720,128722,128725,128729,128732,128735,128747,128748,128756,128764,128986,128986,128992,129003,129008,129008,129292,129338,
129340,129349,129351,129535,129648,129660,129664,129734,129736,129736,129740,129757,129759,129771,129775,129786,131072,196605,
196608,262141]}});var isInRange,init_utilities=__esm({"../../node_modules/.pnpm/get-east-asian-width@1.7.0/node_modules/get-east-asian-wid\
th/utilities.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();isInRange=(ranges,codePoint)=>{let low=0,high=Math.floor(
ranges.length/2)-1;for(;low<=high;){let mid=Math.floor((low+high)/2),i2=mid*2;if(codePoint<ranges[i2])high=mid-1;else if(codePoint>
ranges[i2+1])low=mid+1;else return!0}return!1}}});function findWideFastPathRange(ranges){let fastPathStart=ranges[0],fastPathEnd=ranges[1];for(let index=0;index<ranges.length;index+=
2){let start2=ranges[index],end2=ranges[index+1];if(commonCjkCodePoint>=start2&&commonCjkCodePoint<=end2)return[start2,end2];
end2-start2>fastPathEnd-fastPathStart&&(fastPathStart=start2,fastPathEnd=end2)}return[fastPathStart,fastPathEnd]}var commonCjkCodePoint,
wideFastPathStart,wideFastPathEnd,isAmbiguous,isFullwidth,isWide,init_lookup=__esm({"../../node_modules/.pnpm/get-east-a\
sian-width@1.7.0/node_modules/get-east-asian-width/lookup.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_lookup_data();
init_utilities();commonCjkCodePoint=19968,[wideFastPathStart,wideFastPathEnd]=findWideFastPathRange(wideRanges);isAmbiguous=
codePoint=>codePoint<161||codePoint>1114109?!1:isInRange(ambiguousRanges,codePoint),isFullwidth=codePoint=>codePoint<fullwidthMinimalCodePoint||
codePoint>fullwidthMaximumCodePoint?!1:isInRange(fullwidthRanges,codePoint),isWide=codePoint=>codePoint>=wideFastPathStart&&
codePoint<=wideFastPathEnd?!0:codePoint<wideMinimalCodePoint||codePoint>wideMaximumCodePoint?!1:isInRange(wideRanges,codePoint)}});function validate2(codePoint){if(!Number.isSafeInteger(codePoint))throw new TypeError(`Expected a code point, got \`${typeof codePoint}\
\`.`)}function eastAsianWidth(codePoint,{ambiguousAsWide=!1}={}){return validate2(codePoint),isFullwidth(codePoint)||isWide(
codePoint)||ambiguousAsWide&&isAmbiguous(codePoint)?2:1}var init_get_east_asian_width=__esm({"../../node_modules/.pnpm/g\
et-east-asian-width@1.7.0/node_modules/get-east-asian-width/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_lookup();
init_lookup()}});var require_emoji_regex=__commonJS({"../../node_modules/.pnpm/emoji-regex@10.6.0/node_modules/emoji-regex/index.js"(exports,module){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();module.exports=()=>/[#*0-9]\uFE0F?\u20E3|[\xA9\xAE\u203C\u2049\u2122\u2139\u2194-\u2199\u21A9\u21AA\u231A\u231B\u2328\u23CF\u23ED-\u23EF\u23F1\u23F2\u23F8-\u23FA\u24C2\u25AA\u25AB\u25B6\u25C0\u25FB\u25FC\u25FE\u2600-\u2604\u260E\u2611\u2614\u2615\u2618\u2620\u2622\u2623\u2626\u262A\u262E\u262F\u2638-\u263A\u2640\u2642\u2648-\u2653\u265F\u2660\u2663\u2665\u2666\u2668\u267B\u267E\u267F\u2692\u2694-\u2697\u2699\u269B\u269C\u26A0\u26A7\u26AA\u26B0\u26B1\u26BD\u26BE\u26C4\u26C8\u26CF\u26D1\u26E9\u26F0-\u26F5\u26F7\u26F8\u26FA\u2702\u2708\u2709\u270F\u2712\u2714\u2716\u271D\u2721\u2733\u2734\u2744\u2747\u2757\u2763\u27A1\u2934\u2935\u2B05-\u2B07\u2B1B\u2B1C\u2B55\u3030\u303D\u3297\u3299]\uFE0F?|[\u261D\u270C\u270D](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\u270A\u270B](?:\uD83C[\uDFFB-\uDFFF])?|[\u23E9-\u23EC\u23F0\u23F3\u25FD\u2693\u26A1\u26AB\u26C5\u26CE\u26D4\u26EA\u26FD\u2705\u2728\u274C\u274E\u2753-\u2755\u2795-\u2797\u27B0\u27BF\u2B50]|\u26D3\uFE0F?(?:\u200D\uD83D\uDCA5)?|\u26F9(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\u2764\uFE0F?(?:\u200D(?:\uD83D\uDD25|\uD83E\uDE79))?|\uD83C(?:[\uDC04\uDD70\uDD71\uDD7E\uDD7F\uDE02\uDE37\uDF21\uDF24-\uDF2C\uDF36\uDF7D\uDF96\uDF97\uDF99-\uDF9B\uDF9E\uDF9F\uDFCD\uDFCE\uDFD4-\uDFDF\uDFF5\uDFF7]\uFE0F?|[\uDF85\uDFC2\uDFC7](?:\uD83C[\uDFFB-\uDFFF])?|[\uDFC4\uDFCA](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDFCB\uDFCC](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDCCF\uDD8E\uDD91-\uDD9A\uDE01\uDE1A\uDE2F\uDE32-\uDE36\uDE38-\uDE3A\uDE50\uDE51\uDF00-\uDF20\uDF2D-\uDF35\uDF37-\uDF43\uDF45-\uDF4A\uDF4C-\uDF7C\uDF7E-\uDF84\uDF86-\uDF93\uDFA0-\uDFC1\uDFC5\uDFC6\uDFC8\uDFC9\uDFCF-\uDFD3\uDFE0-\uDFF0\uDFF8-\uDFFF]|\uDDE6\uD83C[\uDDE8-\uDDEC\uDDEE\uDDF1\uDDF2\uDDF4\uDDF6-\uDDFA\uDDFC\uDDFD\uDDFF]|\uDDE7\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEF\uDDF1-\uDDF4\uDDF6-\uDDF9\uDDFB\uDDFC\uDDFE\uDDFF]|\uDDE8\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDEE\uDDF0-\uDDF7\uDDFA-\uDDFF]|\uDDE9\uD83C[\uDDEA\uDDEC\uDDEF\uDDF0\uDDF2\uDDF4\uDDFF]|\uDDEA\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDED\uDDF7-\uDDFA]|\uDDEB\uD83C[\uDDEE-\uDDF0\uDDF2\uDDF4\uDDF7]|\uDDEC\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEE\uDDF1-\uDDF3\uDDF5-\uDDFA\uDDFC\uDDFE]|\uDDED\uD83C[\uDDF0\uDDF2\uDDF3\uDDF7\uDDF9\uDDFA]|\uDDEE\uD83C[\uDDE8-\uDDEA\uDDF1-\uDDF4\uDDF6-\uDDF9]|\uDDEF\uD83C[\uDDEA\uDDF2\uDDF4\uDDF5]|\uDDF0\uD83C[\uDDEA\uDDEC-\uDDEE\uDDF2\uDDF3\uDDF5\uDDF7\uDDFC\uDDFE\uDDFF]|\uDDF1\uD83C[\uDDE6-\uDDE8\uDDEE\uDDF0\uDDF7-\uDDFB\uDDFE]|\uDDF2\uD83C[\uDDE6\uDDE8-\uDDED\uDDF0-\uDDFF]|\uDDF3\uD83C[\uDDE6\uDDE8\uDDEA-\uDDEC\uDDEE\uDDF1\uDDF4\uDDF5\uDDF7\uDDFA\uDDFF]|\uDDF4\uD83C\uDDF2|\uDDF5\uD83C[\uDDE6\uDDEA-\uDDED\uDDF0-\uDDF3\uDDF7-\uDDF9\uDDFC\uDDFE]|\uDDF6\uD83C\uDDE6|\uDDF7\uD83C[\uDDEA\uDDF4\uDDF8\uDDFA\uDDFC]|\uDDF8\uD83C[\uDDE6-\uDDEA\uDDEC-\uDDF4\uDDF7-\uDDF9\uDDFB\uDDFD-\uDDFF]|\uDDF9\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDED\uDDEF-\uDDF4\uDDF7\uDDF9\uDDFB\uDDFC\uDDFF]|\uDDFA\uD83C[\uDDE6\uDDEC\uDDF2\uDDF3\uDDF8\uDDFE\uDDFF]|\uDDFB\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDEE\uDDF3\uDDFA]|\uDDFC\uD83C[\uDDEB\uDDF8]|\uDDFD\uD83C\uDDF0|\uDDFE\uD83C[\uDDEA\uDDF9]|\uDDFF\uD83C[\uDDE6\uDDF2\uDDFC]|\uDF44(?:\u200D\uD83D\uDFEB)?|\uDF4B(?:\u200D\uD83D\uDFE9)?|\uDFC3(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDFF3\uFE0F?(?:\u200D(?:\u26A7\uFE0F?|\uD83C\uDF08))?|\uDFF4(?:\u200D\u2620\uFE0F?|\uDB40\uDC67\uDB40\uDC62\uDB40(?:\uDC65\uDB40\uDC6E\uDB40\uDC67|\uDC73\uDB40\uDC63\uDB40\uDC74|\uDC77\uDB40\uDC6C\uDB40\uDC73)\uDB40\uDC7F)?)|\uD83D(?:[\uDC3F\uDCFD\uDD49\uDD4A\uDD6F\uDD70\uDD73\uDD76-\uDD79\uDD87\uDD8A-\uDD8D\uDDA5\uDDA8\uDDB1\uDDB2\uDDBC\uDDC2-\uDDC4\uDDD1-\uDDD3\uDDDC-\uDDDE\uDDE1\uDDE3\uDDE8\uDDEF\uDDF3\uDDFA\uDECB\uDECD-\uDECF\uDEE0-\uDEE5\uDEE9\uDEF0\uDEF3]\uFE0F?|[\uDC42\uDC43\uDC46-\uDC50\uDC66\uDC67\uDC6B-\uDC6D\uDC72\uDC74-\uDC76\uDC78\uDC7C\uDC83\uDC85\uDC8F\uDC91\uDCAA\uDD7A\uDD95\uDD96\uDE4C\uDE4F\uDEC0\uDECC](?:\uD83C[\uDFFB-\uDFFF])?|[\uDC6E-\uDC71\uDC73\uDC77\uDC81\uDC82\uDC86\uDC87\uDE45-\uDE47\uDE4B\uDE4D\uDE4E\uDEA3\uDEB4\uDEB5](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD74\uDD90](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\uDC00-\uDC07\uDC09-\uDC14\uDC16-\uDC25\uDC27-\uDC3A\uDC3C-\uDC3E\uDC40\uDC44\uDC45\uDC51-\uDC65\uDC6A\uDC79-\uDC7B\uDC7D-\uDC80\uDC84\uDC88-\uDC8E\uDC90\uDC92-\uDCA9\uDCAB-\uDCFC\uDCFF-\uDD3D\uDD4B-\uDD4E\uDD50-\uDD67\uDDA4\uDDFB-\uDE2D\uDE2F-\uDE34\uDE37-\uDE41\uDE43\uDE44\uDE48-\uDE4A\uDE80-\uDEA2\uDEA4-\uDEB3\uDEB7-\uDEBF\uDEC1-\uDEC5\uDED0-\uDED2\uDED5-\uDED8\uDEDC-\uDEDF\uDEEB\uDEEC\uDEF4-\uDEFC\uDFE0-\uDFEB\uDFF0]|\uDC08(?:\u200D\u2B1B)?|\uDC15(?:\u200D\uD83E\uDDBA)?|\uDC26(?:\u200D(?:\u2B1B|\uD83D\uDD25))?|\uDC3B(?:\u200D\u2744\uFE0F?)?|\uDC41\uFE0F?(?:\u200D\uD83D\uDDE8\uFE0F?)?|\uDC68(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDC68\uDC69]\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?))?|\uDC69(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?[\uDC68\uDC69]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?|\uDC69\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?))|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFC-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFD-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFD\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFE]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])))?))?|\uDD75(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\uDE2E(?:\u200D\uD83D\uDCA8)?|\uDE35(?:\u200D\uD83D\uDCAB)?|\uDE36(?:\u200D\uD83C\uDF2B\uFE0F?)?|\uDE42(?:\u200D[\u2194\u2195]\uFE0F?)?|\uDEB6(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?)|\uD83E(?:[\uDD0C\uDD0F\uDD18-\uDD1F\uDD30-\uDD34\uDD36\uDD77\uDDB5\uDDB6\uDDBB\uDDD2\uDDD3\uDDD5\uDEC3-\uDEC5\uDEF0\uDEF2-\uDEF8](?:\uD83C[\uDFFB-\uDFFF])?|[\uDD26\uDD35\uDD37-\uDD39\uDD3C-\uDD3E\uDDB8\uDDB9\uDDCD\uDDCF\uDDD4\uDDD6-\uDDDD](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDDDE\uDDDF](?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD0D\uDD0E\uDD10-\uDD17\uDD20-\uDD25\uDD27-\uDD2F\uDD3A\uDD3F-\uDD45\uDD47-\uDD76\uDD78-\uDDB4\uDDB7\uDDBA\uDDBC-\uDDCC\uDDD0\uDDE0-\uDDFF\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC2\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF]|\uDDCE(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDDD1(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1|\uDDD1\u200D\uD83E\uDDD2(?:\u200D\uD83E\uDDD2)?|\uDDD2(?:\u200D\uD83E\uDDD2)?))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])))?))?|\uDEF1(?:\uD83C(?:\uDFFB(?:\u200D\uD83E\uDEF2\uD83C[\uDFFC-\uDFFF])?|\uDFFC(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFD-\uDFFF])?|\uDFFD(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])?|\uDFFE(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFD\uDFFF])?|\uDFFF(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFE])?))?)/g}});function stringWidth(string3,options={}){if(typeof string3!="string"||string3.length===0)return 0;let{ambiguousIsNarrow=!0,
countAnsiEscapeCodes=!1}=options;if(countAnsiEscapeCodes||(string3=stripAnsi(string3)),string3.length===0)return 0;let width=0,
eastAsianWidthOptions={ambiguousAsWide:!ambiguousIsNarrow};for(let{segment:character}of segmenter.segment(string3)){let codePoint=character.
codePointAt(0);if(!(codePoint<=31||codePoint>=127&&codePoint<=159)&&!(codePoint>=8203&&codePoint<=8207||codePoint===65279)&&
!(codePoint>=768&&codePoint<=879||codePoint>=6832&&codePoint<=6911||codePoint>=7616&&codePoint<=7679||codePoint>=8400&&codePoint<=
8447||codePoint>=65056&&codePoint<=65071)&&!(codePoint>=55296&&codePoint<=57343)&&!(codePoint>=65024&&codePoint<=65039)&&
!defaultIgnorableCodePointRegex.test(character)){if((0,import_emoji_regex.default)().test(character)){width+=2;continue}
width+=eastAsianWidth(codePoint,eastAsianWidthOptions)}}return width}var import_emoji_regex,segmenter,defaultIgnorableCodePointRegex,
init_string_width=__esm({"../../node_modules/.pnpm/string-width@7.2.0/node_modules/string-width/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_strip_ansi();init_get_east_asian_width();import_emoji_regex=__toESM(require_emoji_regex(),1),segmenter=new Intl.Segmenter,
defaultIgnorableCodePointRegex=new RegExp("^\\p{Default_Ignorable_Code_Point}$","u")}});function getIndexOfNearestSpace(string3,wantedIndex,shouldSearchRight){if(string3.charAt(wantedIndex)===" ")return wantedIndex;
let direction=shouldSearchRight?1:-1;for(let index=0;index<=3;index++){let finalIndex=wantedIndex+index*direction;if(string3.
charAt(finalIndex)===" ")return finalIndex}return wantedIndex}function cliTruncate(text5,columns,options={}){let{position="\
end",space:space3=!1,preferTruncationOnSpace=!1}=options,{truncationCharacter="\u2026"}=options;if(typeof text5!="string")
throw new TypeError(`Expected \`input\` to be a string, got ${typeof text5}`);if(typeof columns!="number")throw new TypeError(
`Expected \`columns\` to be a number, got ${typeof columns}`);if(columns<1)return"";if(columns===1)return truncationCharacter;
let length=stringWidth(text5);if(length<=columns)return text5;if(position==="start"){if(preferTruncationOnSpace){let nearestSpace=getIndexOfNearestSpace(
text5,length-columns+1,!0);return truncationCharacter+sliceAnsi(text5,nearestSpace,length).trim()}return space3===!0&&(truncationCharacter+=
" "),truncationCharacter+sliceAnsi(text5,length-columns+stringWidth(truncationCharacter),length)}if(position==="middle"){
space3===!0&&(truncationCharacter=` ${truncationCharacter} `);let half=Math.floor(columns/2);if(preferTruncationOnSpace){
let spaceNearFirstBreakPoint=getIndexOfNearestSpace(text5,half),spaceNearSecondBreakPoint=getIndexOfNearestSpace(text5,length-
(columns-half)+1,!0);return sliceAnsi(text5,0,spaceNearFirstBreakPoint)+truncationCharacter+sliceAnsi(text5,spaceNearSecondBreakPoint,
length).trim()}return sliceAnsi(text5,0,half)+truncationCharacter+sliceAnsi(text5,length-(columns-half)+stringWidth(truncationCharacter),
length)}if(position==="end"){if(preferTruncationOnSpace){let nearestSpace=getIndexOfNearestSpace(text5,columns-1);return sliceAnsi(
text5,0,nearestSpace)+truncationCharacter}return space3===!0&&(truncationCharacter=` ${truncationCharacter}`),sliceAnsi(
text5,0,columns-stringWidth(truncationCharacter))+truncationCharacter}throw new Error(`Expected \`options.position\` to be\
 either \`start\`, \`middle\` or \`end\`, got ${position}`)}var init_cli_truncate=__esm({"../../node_modules/.pnpm/cli-t\
runcate@4.0.0/node_modules/cli-truncate/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_slice_ansi();init_string_width()}});async function sideBySide(doing,items,work2,print=()=>{}){let pending=new Set(items),seconds=0;function clear(){canRedraw()&&
stderr.write("\r\x1B[K")}function draw2(){if(!canRedraw()||pending.size===0)return;let line=`${doing} ${listOf([...pending].
map(({title:title9})=>title9))}`,time5=seconds>0?` (${seconds} s)`:"";clear(),stderr.write(paint.dim(cliTruncate(line,(stderr.
columns||80)-time5.length-1)+time5))}draw2();let timer=setInterval(()=>{seconds++,draw2()},1e3),running=items.map(item=>work2(
item).finally(()=>pending.delete(item)&&draw2())),results=[];try{for(let promise of running){let result=await promise;clear(),
print(result),results.push(result),draw2()}}finally{clearInterval(timer),clear()}return results}var stderr,canRedraw,init_progress2=__esm(
{"src/install/progress.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_cli_truncate();init_print();
({stderr}=process),canRedraw=()=>stderr.isTTY&&process.env.TERM!=="dumb"}});import{createInterface as createInterface2}from"node:readline";import{setImmediate as setImmediate3,setTimeout as sleep3}from"node:timers/promises";
async function dropTypedAhead(){process.stdin.setRawMode(!0).resume(),await sleep3(50),await setImmediate3(),process.stdin.
pause().setRawMode(!1)}async function agrees(question){let lines=createInterface2({input:process.stdin,output:process.stderr}),
answer2=await new Promise(resolve8=>{lines.on("close",()=>resolve8("no")).question(`${question} [Y/n] `,resolve8)});return lines.
close(),console.error(),/^(y|yes)?$/i.test(answer2.trim())}var init_question=__esm({"src/install/question.ts"(){"use str\
ict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function shellLines(isFirstSetup){if(!loginShell())return[];let isLoaded=hasStartUpLine()||!isFirstSetup&&process.env[INIT_VARIABLE];
return[...missingPathLines(),...isLoaded?[]:startUpLines([])]}function printEdits(edits,asks){console.log(`
Setup ${asks?"can add":"adds"} these lines, after a copy of each file. \`dirigo remove\` takes them out.
`);for(let{file,lines}of edits){console.log(paint.bold(word(file)));for(let line of lines)console.log(`  ${paint.cyan(line)}`)}
console.log()}async function addRcLines({asks,isFirstSetup}){let edits=missingLines(isFirstSetup).filter(({file})=>{let why=whyCannotAddTo(
file);return why&&console.log(`${SIGNS.note} ${word(file)} ${why}, so setup does not edit it.`),!why});if(edits.length===
0)return[];if(asks&&await dropTypedAhead(),printEdits(edits,asks),asks&&!await agrees("Add them?"))return[];let edited=[];
for(let{file,lines}of edits){let result=`added ${lines.length===1?"a line":`${lines.length} lines`}`;printReport(await runJob(
{title:word(file),steps:[addLinesStep(file,lines)],result}))&&edited.push(file)}return edited}var missingLines,takeOutJobs,
init_rc_lines=__esm({"src/install/rc-lines.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_dotfiles();init_tmux3();init_shells();init_job();init_link();init_print();init_question();missingLines=isFirstSetup=>[
{file:shellFile(),lines:shellLines(isFirstSetup)},{file:tmuxFile(),lines:findProgram("tmux")&&!hasTmuxLine()?[tmuxCommand()]:
[]}].filter(({lines})=>lines.length>0);takeOutJobs=()=>[...shellFiles(),...tmuxFiles()].map(file=>({title:word(file),steps:takeLinesOutSteps(
file),result:"took out what setup added"}))}});import{homedir as homedir15}from"node:os";function sessionsOf(cli2){let own3=runningAs(cli2,"interactive").filter(({pid:pid2,
tty})=>tty&&(processes.env(pid2)?.HOME??homedir15())===homedir15());return[...new Map(own3.map(({pid:pid2,tty})=>[tty,pid2]))].
map(([tty,pid2])=>{let folder=processes.cwd(pid2);return`${cli2.title}${folder?` in ${word(folder)}`:""} (${tty?.replace(
"/dev/","")}, pid ${pid2})`})}function diagnoseRestarts(clis,why){let sessions=clis.flatMap(sessionsOf);return sessions.
length>0?[note("restart",why,fix("Restart:",...sessions))]:[]}var init_restart=__esm({"src/install/restart.ts"(){"use st\
rict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_node()}});var setup_exports={};__export(setup_exports,{setup:()=>setup});async function confirm(){if(!process.stdin.isTTY)throw new Error(
"There is no terminal to ask on, so nothing was changed. Add --yes to go ahead.");if(!await agrees("Go ahead?"))throw new Error(
"Nothing was changed.")}async function installPlugin(job){let report2=await runJob(job),faults=(job.cli&&report2.succeeded?
await diagnoseInstall(job.cli,hasSteps(job)?void 0:job.plugin):[]).filter(({level})=>level==="fault");return{job,report:report2,
faults:faults.map(fault2=>({...fault2,text:`${job.title}: ${fault2.text}`}))}}async function loadInTmux(when){let steps=await tmuxLoadSteps(
when);steps.length>0&&printReport(await runJob({title:"tmux",steps,result:"loaded in the running server"}))}async function leftInTerminal(clis){
let{findings}=await diagnoseTerminal(clis.map(({program:program11})=>program11)),mayUseTmux=!process.env.TMUX&&findProgram(
"tmux")&&!hasTmuxLine();return[...diagnosePath(),...findings.filter(({cure})=>cure),...mayUseTmux?[note("tmux","If you u\
se tmux:",addTmuxLine())]:[]]}async function install4(targets,{yes,editRc}){let isFirstSetup=!hasStore(),copying=storeSteps(),
store={title:"Dirigo",steps:[...copying,...nodeSteps(),...linkSteps(),...fetchPtySteps()],result:`installed in ${word(STORE)}`};
canRedraw()||console.error(`Checking ${listOf(targets.map(({title:title9})=>title9))}.`);let jobs=await sideBySide("Chec\
king",targets,planInstall);if(jobs.every(({error:error2})=>error2)&&(store.steps=[]),[store,...jobs].some(hasSteps)&&(console.
log(`This is what setup will do.
`),printPlan([store,...jobs]),yes||await confirm()),hasSteps(store)&&(await sideBySide("Installing",[store],runJob,printReport)).
some(r=>!r.succeeded))return;hasSteps(store)&&copying.length>0&&await loadInTmux("updated");let doing=jobs.some(hasSteps)?
"Installing in":"Checking",results=await sideBySide(doing,jobs,installPlugin,({report:report2})=>printReport(report2)),ready=results.
filter(({report:report2})=>report2.succeeded).map(({job})=>job);if(ready.length===0)return;let edited=editRc||!yes&&process.
stdin.isTTY?await addRcLines({asks:!editRc,isFirstSetup}):[];edited.includes(tmuxFile())&&await loadInTmux("added");let changed=ready.
filter(hasSteps).flatMap(({cli:cli2})=>cli2??[]),findings=[...results.flatMap(({faults})=>faults),...await leftInTerminal(
ready.flatMap(({cli:cli2})=>cli2??[])),...diagnoseRestarts(changed,"These agents started before this plugin was installe\
d.")],left=findings.filter(({id:id3})=>id3!=="old-shell");left.length>0&&console.log(paint.bold(`
Left for you`));for(let finding of left)printFinding({...finding,level:"note"});let newTab=edited.includes(shellFile())||
left.length<findings.length?"Open a new tab for the marks. ":"";console.log(`
${newTab}To check it all:
  ${paint.cyan(`${dirigo(STORED_SCRIPT)} doctor --play`)}`)}function targetsOf(names){let editors=editorsFor(names);if(names.
includes(VSCODE)&&editors.length===0)throw new Error(NO_EDITOR);let targets=[...names.length>0?named3(names):CLIS.filter(
isFound),...editors];if(targets.length>0)return targets;throw new Error(`None of ${listOf(CLIS.map(({program:program11})=>program11))}\
 is on the PATH. Install one first.`)}function setup(program11){program11.command("setup").description("Install or updat\
e the plugin of each agent CLI on this machine, and the VS Code extension.").addArgument(cliArgument("only these")).option(
"-y, --yes","do not ask first, and leave your shell's and tmux's files alone").option("--edit-rc","add Dirigo's lines to\
 those files without asking").addHelpText("after",`
Example:
  dirigo setup --yes ${EXAMPLE.name}`).action((names,options)=>{requirePlatform();let targets=targetsOf(names);return withLock(
()=>install4(targets,options))})}var hasSteps,init_setup=__esm({"src/commands/setup.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_src5();init_clis();init_cli10();init_dotfiles();init_platform();init_terminal2();init_tmux3();init_choose2();
init_job();init_link();init_lock();init_plugin2();init_print();init_progress2();init_pty();init_question();init_rc_lines();
init_restart();init_store2();hasSteps=({steps})=>steps.length>0}});function completionsOf(program11,name10){let help=program11.createHelp(),commands4=help.visibleCommands(program11);if(!name10)
return commands4.map(command4=>lineOf(command4.name(),command4.description()));let command3=commands4.find(each=>each.name()===
name10);if(!command3)return[];let[first]=command3.registeredArguments,kind=["command","file"].filter(each=>each===first?.
name()).map(each=>`:${each}`),options=help.visibleOptions(command3).flatMap(({long,description})=>long?lineOf(long,description):
[]);return[...kind,...first?.argChoices??[],...options]}var lineOf,init_completions=__esm({"src/shell/completions.ts"(){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();lineOf=(word2,description)=>`${word2}	${description.split(`
`)[0]}`}});var init_exports={};__export(init_exports,{init:()=>init});import{join as join42}from"node:path";function addProgram(name10,earlier=[]){
if(/^\w[\w.+-]*$/.test(name10))return[...earlier,name10];throw new InvalidArgumentError("Use a program's name, with no f\
older.")}function init(program11){program11.command("init").description("Print the rc line that adds completions, and pu\
ts each agent's mark in the title where that is needed.").addArgument(new Argument("<shell>","the shell that will run th\
e line").choices(SHELLS)).argument("[programs...]","agents that have no plugin, to start in the same way",addProgram).addOption(
new Option("--complete <subcommand>").hideHelp()).addHelpText("after",EXAMPLES).action((shell,programs,{complete})=>{console.
log(complete!==void 0?completionsOf(program11,complete).join(`
`):rcLine(shell,join42(SOURCE,"bin/shell"),programs))})}var EXAMPLES,init_init=__esm({"src/commands/init.ts"(){"use stri\
ct";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_esm();init_completions();init_rc_line();init_shells();
EXAMPLES=`
Examples:
  dirigo init zsh >> ~/.zshrc
  dirigo init bash qwen crush >> ~/.bashrc
  dirigo init fish >> ~/.config/fish/config.fish`}});function createTitle(name10){let saved=[],text5="",state,touched=!1;function sequence(code){touched=!0;let title9=[state&&
markOf(state),text5||name10].filter(Boolean).join(" ");return`\x1B]${code};${title9.replace(new RegExp("\\p{Cc}","gu"),"")}\
\x07`}return{set(code,title9){return text5=title9,sequence(code)},mark(next){return next===state?"":(state=next,sequence(
0))},push(){return saved.push(text5)>MAX_SAVED&&saved.shift(),""},pop(){return text5=saved.pop()??text5,sequence(0)},marked:()=>state&&
sequence(0),take:()=>PUSH_TITLE+(touched?sequence(0):""),restore:()=>(touched?DEFAULT_TITLE:"")+POP_TITLE}}var MAX_SAVED,
PUSH_TITLE,POP_TITLE,DEFAULT_TITLE,markOf,init_title2=__esm({"src/run/title.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src4();init_node();MAX_SAVED=10,PUSH_TITLE="\x1B[22;0t",POP_TITLE="\x1B[23;0t",DEFAULT_TITLE="\x1B]0;\x07",markOf=state=>ownEnv().
STY&&!ownEnv().TMUX?`[${state}]`:marksOf2(process.env)[state]}});import{setTimeout as sleep4}from"node:timers/promises";async function play({inTitle}){let agent={source:"dirigo",pid:process.
pid,env:process.env};if(!processes.get(process.pid)?.tty)throw new Error("There is no terminal to play the states on.");
let log=createLog(process.env.DIRIGO_LOG,"doctor"),reporter=openReporter(agent,"/dev/tty",log,{unlisted:!0}),title9=createTitle(
"dirigo"),terminal=inTitle?openTerminal("/dev/tty",log):void 0;await terminal?.write(title9.take());let stop=new AbortController;
for(let signal of["SIGINT","SIGTERM"])process.once(signal,()=>stop.abort());for(let state of STATES){if(stop.signal.aborted)
break;reporter.report({state}),await terminal?.write(title9.mark(state)),console.log(`  ${state}`),await sleep4(1500,void 0,
stop).catch(()=>{})}await terminal?.write(title9.restore()),terminal?.close(),await reporter.close()}var init_play=__esm(
{"src/diagnosis/play.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src();init_node();init_title2()}});var doctor_exports={};__export(doctor_exports,{doctor:()=>doctor});async function examine(names){let platform=diagnosePlatform();
if(platform)return{system:[platform],clis:[],editors:[],terminal:{outputs:[],findings:[]}};let wanted=names.length>0?named3(
names):CLIS,found=wanted.filter(isFound),missing=wanted.filter(cli2=>!isFound(cli2)).map(({program:program11})=>program11),
editors=editorsFor(names),lacks2=[...missing.length>0&&(names.length>0||found.length===0)?[`The PATH has no ${listOf(missing,
"disjunction")}.`]:[],...names.includes(VSCODE)&&editors.length===0?[NO_EDITOR]:[]],ofEditors=Promise.all(editors.map(async({
title:title9,diagnose:diagnose10})=>({title:title9,findings:await diagnose10()})));return{system:lacks2.map(text5=>fault(
"no-cli",text5,fix("Install it, or add its folder to the PATH."))),clis:await sideBySide("Checking",found,diagnoseCli),editors:await ofEditors,
terminal:await diagnoseTerminal(found.map(({program:program11})=>program11))}}function printSection(title9,findings){findings.
length>0&&console.log(paint.bold(title9)),findings.forEach(printFinding)}async function diagnose9(names,options){let report2=await examine(
names),{system,clis,editors,terminal}=report2,faults=[...system,...[...clis,...editors,terminal].flatMap(part=>part.findings)].
filter(({level})=>level==="fault").length;if(faults>0&&(process.exitCode=1),options.json)return console.log(JSON.stringify(
{version:package_default.version,ok:faults===0,...report2},null,2));printSection("This machine",system);for(let{name:name10,
version:version2="",findings:findings2}of clis)printSection(`${named3([name10])[0]?.title} ${version2}`.trim(),findings2);
for(let{title:title9,findings:findings2}of editors)printSection(title9,findings2);if(printSection(`This terminal (output\
s: ${terminal.outputs.join(", ")||"none"})`,terminal.findings),console.log(`
${faults||"No"} ${faults===1?"fault":"faults"}.`),!options.play||diagnosePlatform())return;let{TMUX,ZELLIJ}=process.env,
inTitle=needsTitle()&&!terminal.findings.some(({id:id3})=>id3==="program-status");console.log(`
Watch this ${TMUX?"window's name":ZELLIJ?"pane's frame":inTitle?"tab's title, as `dirigo run` marks it":"tab"}:`),await play(
{inTitle})}function doctor(program11){program11.command("doctor").description("Say what works in each agent CLI and in t\
his terminal, and how to fix what does not.").addArgument(cliArgument("only these")).option("--json","print the findings\
 as JSON").addOption(new Option("--play","then show the five states on this tab").conflicts("json")).addHelpText("after",
`
Example:
  dirigo doctor --play`).action(diagnose9)}var init_doctor9=__esm({"src/commands/doctor.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src2();init_src5();init_esm();init_package();init_clis();init_cli10();init_platform();init_play();init_terminal2();
init_title();init_choose2();init_print();init_progress2()}});var remove_exports={};__export(remove_exports,{remove:()=>remove2});function diagnoseOwnLines(){let{kitty:kitty2,wezterm:wezterm2}=tabBarFiles(),
places=[...mentions(tmuxFiles(),/dirigo\.tmux|@plugin.*dirigo/),...mentions(shellFiles(),/dirigo\/bin|dirigo\S* (init|run) |by dirigo setup/),
...mentions([wezterm2],/dirigo/),...mentions([kitty2],/dirigo/).length>0?[word(kitty2)]:[]],how=fix("Take out:",...places);
return places.length>0?[note("own-lines","Your files still have lines for Dirigo.",how)]:[]}async function removePlugin(target){
let job=await planRemoval(target),report2=await runJob(job);return{cli:job.cli,report:report2,isChanged:report2.succeeded&&
job.steps.length>0}}async function removeShared(){let files2=[...stateDeletions("status"),...hasStore()?deletions(STORE):
[]],jobs=[...takeOutJobs(),{title:"tmux",steps:await tmuxUnloadSteps(),result:"unloaded from the running server"},{title:"\
Dirigo",steps:[...unlinkSteps(),...files2],result:`deleted ${hasStore()?word(STORE):"its files"}`}].filter(({steps})=>steps.
length>0);for(let job of jobs)printReport(await runJob(job));return jobs.length>0}async function uninstall3(names){let targets=[
...names.length>0?named3(names):CLIS.filter(cli2=>isFound(cli2)||cli2.trace()),...editorsFor(names)];if(names.length>0&&
targets.length===0)throw new Error(NO_EDITOR);let results=await sideBySide("Removing from",targets,removePlugin,({report:report2})=>printReport(
report2)),upset=results.flatMap(({cli:cli2,isChanged})=>isChanged&&cli2?.missesRemovedHooks?cli2:[]),left=diagnoseRestarts(
upset,"These agents may print a hook error at each turn until they start again.");names.length===0&&results.every(({cli:cli2,
report:report2})=>report2.succeeded||!cli2)?(!await removeShared()&&targets.length===0&&console.log("Nothing of Dirigo i\
s installed."),left.push(...diagnoseOwnLines())):names.length===0&&hasStore()&&console.log(`${SIGNS.note} Dirigo: kept ${word(
STORE)}, which a remaining plugin may need`),left.length>0&&console.log(paint.bold(`
Left for you`)),left.forEach(printFinding)}function remove2(program11){program11.command("remove").description("Undo set\
up.").addArgument(cliArgument("only these CLIs' plugins")).option("-y, --yes","accepted, as by setup; remove never asks").
addHelpText("after",`
Example:
  dirigo remove ${EXAMPLE.name}`).action(names=>(requirePlatform(),withLock(()=>uninstall3(names))))}var init_remove=__esm(
{"src/commands/remove.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_src5();init_clis();
init_dotfiles();init_platform();init_tmux3();init_choose2();init_job();init_link();init_lock();init_plugin2();init_print();
init_progress2();init_rc_lines();init_restart();init_store2()}});import{existsSync as existsSync31,realpathSync as realpathSync7}from"node:fs";import{resolve as resolve7}from"node:path";
function parsePid(text5){if(/^[1-9]\d*$/.test(text5))return Number(text5);throw new InvalidArgumentError("A pid is a who\
le number above 0.")}function parsePane(text5){if(/^%\d+$/.test(text5))return text5;throw new InvalidArgumentError("Give\
 the id of a pane, such as %7.")}function parseFolder(text5){if(!text5)throw new InvalidArgumentError('Give a folder, su\
ch as ".".');return existsSync31(text5)?realpathSync7(text5):resolve7(text5)}function isInPane({pane,socket},wanted){let ours=process.
env.TMUX?.replace(/(,[^,]*){2}$/,"");return pane===wanted&&(!ours||!socket||socket===ours)}var listOf2,parseSources,parseStates,
repeated,withFilters,hasPid,isUnder,isChosen,matches,init_filters=__esm({"src/status/filters.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_esm();listOf2=(isValid,advice2)=>(text5,earlier=[])=>{let items=text5.split(",").map(item=>item.trim());
if(!items.every(isValid))throw new InvalidArgumentError(advice2);return[...earlier,...items]},parseSources=listOf2(item=>sourceSchema.
safeParse(item).success,'A source is 1 to 32 of a-z, 0-9, ".", "_" and "-".'),parseStates=listOf2(item=>STATES.some(state=>state===
item),`The states are ${STATES.join(", ")}.`);repeated=parse4=>(text5,earlier=[])=>[...earlier,parse4(text5)],withFilters=
(command3,stateHelp="only these states, as a comma list")=>command3.option("--source <names>","only these CLIs or sender\
s, as a comma list",parseSources).option("--state <states>",stateHelp,parseStates).option("--pid <pid>","only the agent \
that this process is or launched",repeated(parsePid)).option("--pane <id>","only the agents in this tmux pane, such as %\
7",repeated(parsePane)).option("--cwd <folder>","only the agents that work in this folder",repeated(parseFolder)).option(
"--under <folder>","only the agents that work in this folder or below it",repeated(parseFolder)),hasPid=(agent,pid2)=>agent.
pid!==void 0&&[agent.pid,agent.owner,agent.launcher].includes(pid2);isUnder=({cwd},folder)=>cwd!==void 0&&`${cwd}/`.startsWith(
folder.replace(/\/?$/,"/")),isChosen=({source,pid:pid2,pane,cwd,under},agent)=>(!source||source.includes(agent.source))&&
(!pid2||pid2.some(one=>hasPid(agent,one)))&&(!pane||pane.some(one=>isInPane(agent,one)))&&(!cwd||cwd.some(one=>one===agent.
cwd))&&(!under||under.some(one=>isUnder(agent,one))),matches=(filters,agent)=>isChosen(filters,agent)&&(!filters.state||
filters.state.some(state=>state===agent.state))}});var toJson,init_json=__esm({"src/status/json.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();toJson=value=>JSON.
stringify(value).replace(new RegExp("\\p{Cc}","gu"),char=>`\\u${char.charCodeAt(0).toString(16).padStart(4,"0")}`)}});function printShort(agents=listAgents()){let marks=marksOf2(),counts=countsOf(agents).map(([state,count])=>`${marks[state]}${count}`);
counts.length>0&&process.stdout.write(`${counts.join(" ")}
`)}var init_short=__esm({"src/status/short.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4()}});function fitting(characters,width){let left=width;return characters.filter(character=>(left-=widthOf(character),left>=0))}
function shorten(text5,width,position="end"){if(widthOf(text5)<=width)return text5;let characters=NARROW.test(text5)?[...text5]:
[...new Intl.Segmenter().segment(text5)].map(({segment})=>segment),head=fitting(characters,{start:0,middle:Math.ceil((width-
1)/2),end:width-1}[position]).join(""),tail=position==="end"?[]:fitting(characters.toReversed(),width-1-widthOf(head));return`${head}\
\u2026${tail.reverse().join("")}`}var NARROW,widthOf,pad,init_width=__esm({"src/status/width.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_string_width();NARROW=/^[ -~●◆✓✗■…·]*$/,widthOf=text5=>NARROW.test(text5)?text5.length:stringWidth(text5);
pad=(text5,width)=>text5+" ".repeat(Math.max(0,width-widthOf(text5)))}});var table_exports={};__export(table_exports,{tableOf:()=>tableOf});import{basename as basename13}from"node:path";function shortenPlace(place,width){
let[,session="",numbers="",window=""]=/^(.*?)(:\d+(?:\.\d+)?)( .*)?$/.exec(place)??[],room=width-numbers.length;if(!numbers||
room<2)return shorten(place,width,"middle");let start2=shorten(session,window&&room>7?Math.max(4,room-widthOf(window)):room),
left=room-widthOf(start2);return start2+numbers+(left>2?shorten(window,left):"")}function columnsOf(){let marks=marksOf2(),
markWidth=Math.max(...Object.values(marks).map(widthOf)),stateOf=({state})=>`${pad(state?marks[state]:"",markWidth)} ${state??
"idle"}`;return[{heading:`${pad("",markWidth)} STATE`,cell:agent=>stateOf(agent)+(agent.reason?` (${agent.reason.replace(
"_"," ")})`:""),brief:stateOf},{heading:"FOR",cell:({since})=>ageOf(Date.now()-since)},{heading:"CLI",cell:({source})=>source,
shorten,weight:1.5},{heading:"NAME",cell:({name:name10})=>name10,shorten,weight:1.5},{heading:"BRANCH",cell:({branch})=>branch,
shorten:(text5,width)=>shorten(text5,width,"middle")},{heading:"FOLDER",cell:({cwd})=>cwd&&shortFolder(cwd),brief:({cwd})=>cwd&&
(basename13(shortFolder(cwd))||cwd),shorten:(text5,width)=>shorten(text5,width,"start"),weight:.7},{heading:"WHERE",cell:({
place})=>place,shorten:shortenPlace}]}function fill(column,agents,cell=column.cell){let cells=[column.heading,...agents.
map(agent=>plain(cell(agent)||"-"))];return{column,cells,width:Math.max(...cells.map(widthOf))}}function layOut(agents,room){
let filled=columnsOf().filter(({cell})=>agents.some(cell)).map(column=>fill(column,agents)),excess=()=>filled.reduce((sum,{
width})=>sum+GAP.length+width,-GAP.length)-room;for(let entry of filled.toReversed())excess()>0&&entry.column.brief&&Object.
assign(entry,fill(entry.column,agents,entry.column.brief));let shareOf=({column,width})=>width/(column.weight??1);for(;excess()>
0;){let shrinkable=filled.filter(({column,width})=>column.shorten&&width>MIN_WIDTH),[widest]=shrinkable.sort((a,b)=>shareOf(
b)-shareOf(a));if(!widest)break;widest.width-=1}return filled}function tableOf(agents,room=Number.POSITIVE_INFINITY){if(agents.
length===0)return[shorten("No agent is open.",room)];let filled=layOut(agents,room);return[void 0,...agents].map((agent,row)=>{
let texts=filled.map(({column,cells:{[row]:cell=""},width})=>pad(widthOf(cell)>width?column.shorten?.(cell,width)??cell:
cell,width)),line=shorten(texts.join(GAP).trimEnd(),room);if(!agent||agent.seen)return paint.dim(line);let end2=texts[0]?.
length;return agent.state?COLOURS[agent.state](line.slice(0,end2))+line.slice(end2):line})}var GAP,MIN_WIDTH,COLOURS,init_table=__esm(
{"src/status/table.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_print();init_width();
GAP="  ",MIN_WIDTH=7,COLOURS={waiting:paint.yellow,failed:paint.redBright,running:paint.cyan,completed:paint.green,interrupted:text5=>text5}}});var status_exports={};__export(status_exports,{status:()=>status});async function printStatus({json,short,idle,...filters}){
let agents=listAgents().filter(agent=>matches(filters,agent)&&(agent.state||idle||!json));if(short)return printShort(agents);
if(json)return console.log(toJson((await describeAgents(agents)).map(publicOf)));let[described,{tableOf:tableOf2}]=await Promise.
all([describeAgents(agents),Promise.resolve().then(()=>(init_table(),table_exports))]);console.log(tableOf2(seenLast(described),
process.stdout.columns||void 0).join(`
`));let problem=marksProblem();problem&&console.error(`dirigo: ${problem}`)}function status(program11){let command3=program11.
command("status").description("List the agents on this machine, most urgent first.").option("--json","print an array of \
records").option("--idle","with --json, also list the agents that are open and have no state").addOption(new Option("--s\
hort","print one line of counts, without the outcomes that you have seen").conflicts("json"));withFilters(command3).addHelpText(
"after",`
Examples:
  dirigo status
  dirigo status --state waiting,failed --json`).action(printStatus)}var init_status2=__esm({"src/commands/status.ts"(){"\
use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_esm();init_filters();init_json();init_short()}});import{spawn as spawn2}from"node:child_process";import{once}from"node:events";async function execFor(command3,agent){let env3={
...process.env,DIRIGO_ID:agent.id,DIRIGO_SOURCE:agent.source,DIRIGO_STATE:agent.state??"",DIRIGO_REASON:agent.reason??"",
DIRIGO_NAME:agent.name??"",DIRIGO_BRANCH:agent.branch??"",DIRIGO_CWD:agent.cwd??"",DIRIGO_PANE:agent.pane??""},child=spawn2(
"/bin/sh",["-c",command3],{env:env3,stdio:["ignore","inherit","inherit"]}),[code,signal]=await once(child,"exit");if(signal===
"SIGPIPE"&&!process.stdout.isTTY&&process.exit(),code!==0)throw new Error(`the command for ${agent.id} ended with ${signal??
`exit code ${code}`}`)}var init_exec=__esm({"src/status/exec.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function createNotifier(isWanted,onError){let raised=new Map,last=Promise.resolve();async function raise(agent,{signal}){
if(await isInView(agent))return;let[described=agent]=await describeAgents([agent]);notifyDesktop(described,signal).catch(
onError)}for(let signal of["SIGINT","SIGTERM"])process.once(signal,()=>{for(let controller of raised.values())controller.
abort();process.kill(process.pid,signal)});return(agent,before)=>{let isNew=isNewState(agent,before),stillWaits=agent.state===
"waiting"&&before?.state==="waiting";if((isNew&&!stillWaits||agent.seen)&&(raised.get(agent.id)?.abort(),raised.delete(agent.
id)),!isNew||agent.seen||!isWanted(agent)||!deservesBanner(agent,before))return;let controller=new AbortController;raised.
set(agent.id,controller),last=last.then(()=>raise(agent,controller)).catch(onError)}}var init_notify2=__esm({"src/status\
/notify.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4()}});function takeScreen(redraw){let{stdout}=process;function onSignal(signal){stdout.write(LEAVE),process.off(signal,onSignal).
kill(process.pid,signal),process.on(signal,onSignal),stdout.write(ENTER),redraw()}function leave(){for(let signal of SIGNALS)
process.off(signal,onSignal);process.off("exit",leave),stdout.off("resize",redraw).write(LEAVE)}for(let signal of SIGNALS)
process.on(signal,onSignal);return process.prependListener("exit",leave),stdout.on("resize",redraw).write(ENTER),leave}var ENTER,
LEAVE,SIGNALS,init_screen2=__esm({"src/status/screen.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();[
ENTER,LEAVE]=["\x1B[?1049h\x1B[H\x1B[?25l","\x1B[?25h\x1B[?1049l"],SIGNALS=["SIGINT","SIGTERM","SIGQUIT","SIGTSTP"]}});var REDRAW_MS,GATHER_MS,PICKER_MS,ESCAPE_MS,PID_POLL_MS,FIRST_WRITE_MS,init_timing3=__esm({"src/status/timing.ts"(){"use\
 strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();REDRAW_MS={seconds:1e3,minutes:2e4},GATHER_MS=10,PICKER_MS=1e3,ESCAPE_MS=
50,PID_POLL_MS=250,FIRST_WRITE_MS=2e3}});var live_table_exports={};__export(live_table_exports,{showLiveTable:()=>showLiveTable});function showLiveTable(agents){
let{stdout}=process,timer,drawing=Promise.resolve(),drawn="";async function draw2(){let all2=seenLast(agents()),room=(stdout.
rows||Number.POSITIVE_INFINITY)-1,shown=all2.length>room?all2.slice(0,Math.max(1,room-1)):all2,lines=tableOf(await describeAgents(
shown),stdout.columns||void 0);shown.length<all2.length&&lines.push(`  and ${all2.length-shown.length} more`);let text5=lines.
map(line=>ERASE_LINE+line).join(`
`);text5!==drawn&&stdout.write(`\x1B[${lines.length}H${ERASE_BELOW}${HOME}${text5}`),drawn=text5;let countsSeconds=shown.
some(({since})=>Date.now()-since<MINUTE_MS);timer??=setTimeout(redraw,countsSeconds?REDRAW_MS.seconds:REDRAW_MS.minutes)}
function redraw(){timer=void 0,drawing=drawing.then(draw2)}function refresh(){drawn="",clearTimeout(timer),timer=setTimeout(
redraw,GATHER_MS)}return takeScreen(refresh),refresh(),refresh}var HOME,ERASE_LINE,ERASE_BELOW,MINUTE_MS,init_live_table=__esm(
{"src/status/live-table.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_screen2();init_table();
init_timing3();[HOME,ERASE_LINE,ERASE_BELOW]=["\x1B[H","\x1B[2K","\x1B[J"],MINUTE_MS=6e4}});var watch_exports={};__export(watch_exports,{watch:()=>watch2});function queued(act){let last=Promise.resolve();return agents=>{
last=last.then(async()=>{for(let agent of await agents)await act(agent)}).catch(complain)}}function printLine(agent){let{
since,state,reason,source,cwd,pane,tty}=publicOf(agent),fields=[since,state??"cleared",reason,source,cwd,pane??tty];process.
stdout.write(`${fields.map(field=>plain(field??"-")).join("	")}
`)}async function watchAgents({json,exec,notify,...filters}){if(notify&&!findProgram(NOTIFIER))throw new Error(`--notify\
 needs ${NOTIFIER}, which is not on the PATH.`);process.stdout.on("error",()=>process.exit());let isWanted=agent=>matches(
filters,agent),isQuiet=exec!==void 0||notify;if(!json&&!isQuiet&&process.stdout.isTTY&&process.env.TERM!=="dumb"){let{showLiveTable:showLiveTable2}=await Promise.resolve().then(()=>(init_live_table(),live_table_exports)),
{agents:agents2}=followAgents(()=>refresh()),refresh=showLiveTable2(()=>agents2().filter(isWanted));return}let print=json?
queued(printJson):isQuiet?void 0:queued(printLine),run3=exec===void 0?void 0:queued(agent=>execFor(exec,agent)),notifier=notify?
createNotifier(isWanted,complain):void 0,{agents}=followAgents((agent,before)=>{if(notifier?.(agent,before),!isNewState(
agent,before)||!isWanted(agent)||!(print||run3))return;let described=describeAgents([agent]);print?.(described),run3?.(described)});
print?.(describeAgents(agents().filter(agent=>agent.state&&isWanted(agent))))}function parseCommand(text5){if(text5.trim())
return text5;throw new InvalidArgumentError("The command is empty.")}function watch2(program11){let command3=program11.command(
"watch").description("Show the list of agents live, or act on each change.").option("--json","print one record a line: t\
he present ones, then each change").option("--exec <command>","run this in sh for each change, with the record in DIRIGO\
_* variables",parseCommand).option("--notify","raise a desktop notification when an agent waits, fails or completes");withFilters(
command3).addHelpText("after",`
The variables are DIRIGO_ID, DIRIGO_SOURCE, DIRIGO_STATE, DIRIGO_REASON, DIRIGO_NAME,
DIRIGO_BRANCH, DIRIGO_CWD and DIRIGO_PANE.

Examples:
  dirigo watch
  dirigo watch --state waiting --exec 'echo "$DIRIGO_SOURCE needs you in $DIRIGO_CWD"'`).action(watchAgents)}var complain,
printJson,init_watch=__esm({"src/commands/watch.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();
init_src2();init_esm();init_print();init_exec();init_filters();init_json();init_notify2();complain=error2=>console.error(
`dirigo: ${messageOf(error2)}`);printJson=agent=>{process.stdout.write(`${toJson(publicOf(agent))}
`)}}});function createWaiting(wish,started){let wanted=wish.state??STATES.filter(state=>state!=="running"),found=new Map,pending=new Set,
silent=new Set(wish.pid),hasLost=!1;function take(agent,counts){if(!(!isChosen(wish,agent)||found.has(agent.id))&&!(!agent.
state&&!wish.pid&&!wish.pane&&!(wish.all&&wish.next))){for(let pid2 of silent)hasPid(agent,pid2)&&silent.delete(pid2);pending.
add(agent.id),counts&&wanted.some(state=>state===agent.state)&&(pending.delete(agent.id),found.set(agent.id,agent))}}return{
silent,begin(agents,now){for(let agent of agents)take(agent,!wish.next||agent.since>=started&&agent.since<=now)},change(agent,before){
let isCleared=!agent.state&&!agent.unknown&&!!(before?.state||before?.unknown);agent.gone||isCleared?hasLost=pending.delete(
agent.id)||hasLost:take(agent,isNewState(agent,before))},lose(pid2){hasLost=silent.delete(pid2)||hasLost},result(){let agents=[
...found.values()];return!wish.all&&agents.length>0?{found:agents.slice(0,1),isComplete:!0}:pending.size+silent.size===0&&
(hasLost||agents.length>0)?{found:agents,isComplete:!hasLost}:void 0},found:()=>[...found.values()]}}var init_waiting=__esm(
{"src/status/waiting.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_src();init_filters()}});var wait_exports={};__export(wait_exports,{wait:()=>wait});function parseSeconds(text5){if(/^\d*\.?\d+$/.test(text5)&&Number(
text5)<=MAX_TIMEOUT_SECONDS)return Number(text5);throw new InvalidArgumentError(`Give a number of seconds, from 0 to ${MAX_TIMEOUT_SECONDS}\
.`)}async function waitForAgents({timeout,...wish}){let waiting=createWaiting(wish,performance.timeOrigin),end2=()=>{},ended=new Promise(
resolve8=>{end2=resolve8});function check(){let result=waiting.result();result&&end2([result.isComplete?FOUND:GONE,result.
found])}let deaths=new Map;function checkSilent(){let live=processes.startTimes([...waiting.silent]);for(let pid2 of waiting.
silent){if(live.has(pid2))continue;let death=deaths.get(pid2)??performance.now();deaths.set(pid2,death),performance.now()-
death>=FIRST_WRITE_MS&&waiting.lose(pid2)}check()}let following=followAgents((agent,before)=>{waiting.change(agent,before),
check()});waiting.begin(following.agents(),Date.now()),checkSilent();let poll=wish.pid&&setInterval(checkSilent,PID_POLL_MS),
timer=timeout===void 0?void 0:setTimeout(()=>end2([TIMED_OUT,waiting.found()]),timeout*1e3),[code,found]=await ended;following.
stop(),clearInterval(poll),clearTimeout(timer);for(let agent of await describeAgents(found))console.log(toJson(publicOf(
agent)));code===TIMED_OUT&&console.error(`dirigo: timed out after ${timeout} s`),code===GONE&&console.error(`dirigo: ${wish.
all?"an agent that it waited for is":"the agents that it waited for are"} gone`),process.exitCode=code}function wait(program11){
let command3=program11.command("wait").description("Wait until an agent needs its user or ends its turn, and print its r\
ecord.").option("--next","count only the changes that come after this command starts").option("--all","wait for every ag\
ent that matches, and print one record a line").option("--timeout <seconds>","give up after this long",parseSeconds);withFilters(
command3,"the states to wait for, as a comma list (default: all but running)").addHelpText("after",`
It exits with 0, with 124 at the timeout, or with 1 when the agents that it had matched are all gone.

Examples:
  dirigo wait --next --pane %7 --timeout 600
  dirigo wait --all --under ~/shop`).action(waitForAgents)}var FOUND,GONE,TIMED_OUT,MAX_TIMEOUT_SECONDS,init_wait=__esm(
{"src/commands/wait.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_node();init_esm();
init_filters();init_json();init_timing3();init_waiting();[FOUND,GONE,TIMED_OUT]=[0,1,124],MAX_TIMEOUT_SECONDS=24*86400}});async function fromOf(client){if(client===void 0)return ownClient();let socket=process.env.TMUX?.replace(/(,[^,]*){2}$/,
"");if(!socket)throw new Error("--client works only inside tmux, where TMUX is set.");return{socket,client}}var clientOption,
init_client=__esm({"src/status/client.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_esm();
clientOption=()=>new Option("--client <name>","the tmux client to move, for a key binding: #{client_name}")}});var isEnterKey,init_key=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquir\
er/core/dist/esm/lib/key.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();isEnterKey=key=>key.name==="enter"||key.name===
"return"}});var AbortPromptError,CancelPromptError,ExitPromptError,HookError,ValidationError,init_errors2=__esm({"../../node_modules\
/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/core/dist/esm/lib/errors.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
AbortPromptError=class extends Error{name="AbortPromptError";message="Prompt was aborted";constructor(options){super(),this.
cause=options?.cause}},CancelPromptError=class extends Error{name="CancelPromptError";message="Prompt was canceled"},ExitPromptError=
class extends Error{name="ExitPromptError"},HookError=class extends Error{name="HookError"},ValidationError=class extends Error{name="\
ValidationError"}}});import{AsyncLocalStorage,AsyncResource}from"node:async_hooks";function createStore(rl){return{rl,hooks:[],hooksCleanup:[],
hooksEffect:[],index:0,handleChange(){}}}function withHooks(rl,cb){let store=createStore(rl);return hookStorage.run(store,
()=>{function cycle(render){store.handleChange=()=>{store.index=0,render()},store.handleChange()}return cb(cycle)})}function getStore(){
let store=hookStorage.getStore();if(!store)throw new HookError("[Inquirer] Hook functions can only be called from within\
 a prompt");return store}function readline(){return getStore().rl}function withUpdates(fn){let wrapped=(...args)=>{let store=getStore(),
shouldUpdate=!1,oldHandleChange=store.handleChange;store.handleChange=()=>{shouldUpdate=!0};let returnValue=fn(...args);
return shouldUpdate&&oldHandleChange(),store.handleChange=oldHandleChange,returnValue};return AsyncResource.bind(wrapped)}
function withPointer(cb){let store=getStore(),{index}=store,pointer={get(){return store.hooks[index]},set(value){store.hooks[index]=
value},initialized:index in store.hooks},returnValue=cb(pointer);return store.index++,returnValue}function handleChange(){
getStore().handleChange()}var hookStorage,effectScheduler,init_hook_engine=__esm({"../../node_modules/.pnpm/@inquirer+co\
re@10.3.2_@types+node@20.19.43/node_modules/@inquirer/core/dist/esm/lib/hook-engine.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_errors2();hookStorage=new AsyncLocalStorage;effectScheduler={queue(cb){let store=getStore(),{index}=store;store.hooksEffect.
push(()=>{store.hooksCleanup[index]?.();let cleanFn=cb(readline());if(cleanFn!=null&&typeof cleanFn!="function")throw new ValidationError(
"useEffect return value must be a cleanup function or nothing.");store.hooksCleanup[index]=cleanFn})},run(){let store=getStore();
withUpdates(()=>{store.hooksEffect.forEach(effect=>{effect()}),store.hooksEffect.length=0})()},clearAll(){let store=getStore();
store.hooksCleanup.forEach(cleanFn=>{cleanFn?.()}),store.hooksEffect.length=0,store.hooksCleanup.length=0}}}});import{AsyncResource as AsyncResource2}from"node:async_hooks";function useState(defaultValue){return withPointer(pointer=>{
let setState=AsyncResource2.bind(function(newValue){pointer.get()!==newValue&&(pointer.set(newValue),handleChange())});if(pointer.
initialized)return[pointer.get(),setState];let value=typeof defaultValue=="function"?defaultValue():defaultValue;return pointer.
set(value),[value,setState]})}var init_use_state=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.1\
9.43/node_modules/@inquirer/core/dist/esm/lib/use-state.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_hook_engine()}});function useEffect(cb,depArray){withPointer(pointer=>{let oldDeps=pointer.get();(!Array.isArray(oldDeps)||depArray.some(
(dep,i2)=>!Object.is(dep,oldDeps[i2])))&&effectScheduler.queue(cb),pointer.set(depArray)})}var init_use_effect=__esm({".\
./../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/core/dist/esm/lib/use-effect.j\
s"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_hook_engine()}});var require_yoctocolors_cjs=__commonJS({"../../node_modules/.pnpm/yoctocolors-cjs@2.1.3/node_modules/yoctocolors-cjs/ind\
ex.js"(exports,module){init_define_globalThis_DIRIGO_TOOL_VARIABLES();var tty=__require("node:tty"),hasColors=tty?.WriteStream?.
prototype?.hasColors?.()??!1,format=(open,close)=>{if(!hasColors)return input=>input;let openCode=`\x1B[${open}m`,closeCode=`\
\x1B[${close}m`;return input=>{let string3=input+"",index=string3.indexOf(closeCode);if(index===-1)return openCode+string3+
closeCode;let result=openCode,lastIndex=0,replaceCode=(close===22?closeCode:"")+openCode;for(;index!==-1;)result+=string3.
slice(lastIndex,index)+replaceCode,lastIndex=index+closeCode.length,index=string3.indexOf(closeCode,lastIndex);return result+=
string3.slice(lastIndex)+closeCode,result}},colors2={};colors2.reset=format(0,0);colors2.bold=format(1,22);colors2.dim=format(
2,22);colors2.italic=format(3,23);colors2.underline=format(4,24);colors2.overline=format(53,55);colors2.inverse=format(7,
27);colors2.hidden=format(8,28);colors2.strikethrough=format(9,29);colors2.black=format(30,39);colors2.red=format(31,39);
colors2.green=format(32,39);colors2.yellow=format(33,39);colors2.blue=format(34,39);colors2.magenta=format(35,39);colors2.
cyan=format(36,39);colors2.white=format(37,39);colors2.gray=format(90,39);colors2.bgBlack=format(40,49);colors2.bgRed=format(
41,49);colors2.bgGreen=format(42,49);colors2.bgYellow=format(43,49);colors2.bgBlue=format(44,49);colors2.bgMagenta=format(
45,49);colors2.bgCyan=format(46,49);colors2.bgWhite=format(47,49);colors2.bgGray=format(100,49);colors2.redBright=format(
91,39);colors2.greenBright=format(92,39);colors2.yellowBright=format(93,39);colors2.blueBright=format(94,39);colors2.magentaBright=
format(95,39);colors2.cyanBright=format(96,39);colors2.whiteBright=format(97,39);colors2.bgRedBright=format(101,49);colors2.
bgGreenBright=format(102,49);colors2.bgYellowBright=format(103,49);colors2.bgBlueBright=format(104,49);colors2.bgMagentaBright=
format(105,49);colors2.bgCyanBright=format(106,49);colors2.bgWhiteBright=format(107,49);module.exports=colors2}});import process2 from"node:process";function isUnicodeSupported(){return process2.platform!=="win32"?process2.env.TERM!==
"linux":!!process2.env.WT_SESSION||!!process2.env.TERMINUS_SUBLIME||process2.env.ConEmuTask==="{cmd::Cmder}"||process2.env.
TERM_PROGRAM==="Terminus-Sublime"||process2.env.TERM_PROGRAM==="vscode"||process2.env.TERM==="xterm-256color"||process2.
env.TERM==="alacritty"||process2.env.TERMINAL_EMULATOR==="JetBrains-JediTerm"}var common,specialMainSymbols,specialFallbackSymbols,
mainSymbols,fallbackSymbols,shouldUseMain,figures,esm_default,replacements,init_esm3=__esm({"../../node_modules/.pnpm/@i\
nquirer+figures@1.0.15/node_modules/@inquirer/figures/dist/esm/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
common={circleQuestionMark:"(?)",questionMarkPrefix:"(?)",square:"\u2588",squareDarkShade:"\u2593",squareMediumShade:"\u2592",
squareLightShade:"\u2591",squareTop:"\u2580",squareBottom:"\u2584",squareLeft:"\u258C",squareRight:"\u2590",squareCenter:"\
\u25A0",bullet:"\u25CF",dot:"\u2024",ellipsis:"\u2026",pointerSmall:"\u203A",triangleUp:"\u25B2",triangleUpSmall:"\u25B4",
triangleDown:"\u25BC",triangleDownSmall:"\u25BE",triangleLeftSmall:"\u25C2",triangleRightSmall:"\u25B8",home:"\u2302",heart:"\
\u2665",musicNote:"\u266A",musicNoteBeamed:"\u266B",arrowUp:"\u2191",arrowDown:"\u2193",arrowLeft:"\u2190",arrowRight:"\u2192",
arrowLeftRight:"\u2194",arrowUpDown:"\u2195",almostEqual:"\u2248",notEqual:"\u2260",lessOrEqual:"\u2264",greaterOrEqual:"\
\u2265",identical:"\u2261",infinity:"\u221E",subscriptZero:"\u2080",subscriptOne:"\u2081",subscriptTwo:"\u2082",subscriptThree:"\
\u2083",subscriptFour:"\u2084",subscriptFive:"\u2085",subscriptSix:"\u2086",subscriptSeven:"\u2087",subscriptEight:"\u2088",
subscriptNine:"\u2089",oneHalf:"\xBD",oneThird:"\u2153",oneQuarter:"\xBC",oneFifth:"\u2155",oneSixth:"\u2159",oneEighth:"\
\u215B",twoThirds:"\u2154",twoFifths:"\u2156",threeQuarters:"\xBE",threeFifths:"\u2157",threeEighths:"\u215C",fourFifths:"\
\u2158",fiveSixths:"\u215A",fiveEighths:"\u215D",sevenEighths:"\u215E",line:"\u2500",lineBold:"\u2501",lineDouble:"\u2550",
lineDashed0:"\u2504",lineDashed1:"\u2505",lineDashed2:"\u2508",lineDashed3:"\u2509",lineDashed4:"\u254C",lineDashed5:"\u254D",
lineDashed6:"\u2574",lineDashed7:"\u2576",lineDashed8:"\u2578",lineDashed9:"\u257A",lineDashed10:"\u257C",lineDashed11:"\
\u257E",lineDashed12:"\u2212",lineDashed13:"\u2013",lineDashed14:"\u2010",lineDashed15:"\u2043",lineVertical:"\u2502",lineVerticalBold:"\
\u2503",lineVerticalDouble:"\u2551",lineVerticalDashed0:"\u2506",lineVerticalDashed1:"\u2507",lineVerticalDashed2:"\u250A",
lineVerticalDashed3:"\u250B",lineVerticalDashed4:"\u254E",lineVerticalDashed5:"\u254F",lineVerticalDashed6:"\u2575",lineVerticalDashed7:"\
\u2577",lineVerticalDashed8:"\u2579",lineVerticalDashed9:"\u257B",lineVerticalDashed10:"\u257D",lineVerticalDashed11:"\u257F",
lineDownLeft:"\u2510",lineDownLeftArc:"\u256E",lineDownBoldLeftBold:"\u2513",lineDownBoldLeft:"\u2512",lineDownLeftBold:"\
\u2511",lineDownDoubleLeftDouble:"\u2557",lineDownDoubleLeft:"\u2556",lineDownLeftDouble:"\u2555",lineDownRight:"\u250C",
lineDownRightArc:"\u256D",lineDownBoldRightBold:"\u250F",lineDownBoldRight:"\u250E",lineDownRightBold:"\u250D",lineDownDoubleRightDouble:"\
\u2554",lineDownDoubleRight:"\u2553",lineDownRightDouble:"\u2552",lineUpLeft:"\u2518",lineUpLeftArc:"\u256F",lineUpBoldLeftBold:"\
\u251B",lineUpBoldLeft:"\u251A",lineUpLeftBold:"\u2519",lineUpDoubleLeftDouble:"\u255D",lineUpDoubleLeft:"\u255C",lineUpLeftDouble:"\
\u255B",lineUpRight:"\u2514",lineUpRightArc:"\u2570",lineUpBoldRightBold:"\u2517",lineUpBoldRight:"\u2516",lineUpRightBold:"\
\u2515",lineUpDoubleRightDouble:"\u255A",lineUpDoubleRight:"\u2559",lineUpRightDouble:"\u2558",lineUpDownLeft:"\u2524",lineUpBoldDownBoldLeftBold:"\
\u252B",lineUpBoldDownBoldLeft:"\u2528",lineUpDownLeftBold:"\u2525",lineUpBoldDownLeftBold:"\u2529",lineUpDownBoldLeftBold:"\
\u252A",lineUpDownBoldLeft:"\u2527",lineUpBoldDownLeft:"\u2526",lineUpDoubleDownDoubleLeftDouble:"\u2563",lineUpDoubleDownDoubleLeft:"\
\u2562",lineUpDownLeftDouble:"\u2561",lineUpDownRight:"\u251C",lineUpBoldDownBoldRightBold:"\u2523",lineUpBoldDownBoldRight:"\
\u2520",lineUpDownRightBold:"\u251D",lineUpBoldDownRightBold:"\u2521",lineUpDownBoldRightBold:"\u2522",lineUpDownBoldRight:"\
\u251F",lineUpBoldDownRight:"\u251E",lineUpDoubleDownDoubleRightDouble:"\u2560",lineUpDoubleDownDoubleRight:"\u255F",lineUpDownRightDouble:"\
\u255E",lineDownLeftRight:"\u252C",lineDownBoldLeftBoldRightBold:"\u2533",lineDownLeftBoldRightBold:"\u252F",lineDownBoldLeftRight:"\
\u2530",lineDownBoldLeftBoldRight:"\u2531",lineDownBoldLeftRightBold:"\u2532",lineDownLeftRightBold:"\u252E",lineDownLeftBoldRight:"\
\u252D",lineDownDoubleLeftDoubleRightDouble:"\u2566",lineDownDoubleLeftRight:"\u2565",lineDownLeftDoubleRightDouble:"\u2564",
lineUpLeftRight:"\u2534",lineUpBoldLeftBoldRightBold:"\u253B",lineUpLeftBoldRightBold:"\u2537",lineUpBoldLeftRight:"\u2538",
lineUpBoldLeftBoldRight:"\u2539",lineUpBoldLeftRightBold:"\u253A",lineUpLeftRightBold:"\u2536",lineUpLeftBoldRight:"\u2535",
lineUpDoubleLeftDoubleRightDouble:"\u2569",lineUpDoubleLeftRight:"\u2568",lineUpLeftDoubleRightDouble:"\u2567",lineUpDownLeftRight:"\
\u253C",lineUpBoldDownBoldLeftBoldRightBold:"\u254B",lineUpDownBoldLeftBoldRightBold:"\u2548",lineUpBoldDownLeftBoldRightBold:"\
\u2547",lineUpBoldDownBoldLeftRightBold:"\u254A",lineUpBoldDownBoldLeftBoldRight:"\u2549",lineUpBoldDownLeftRight:"\u2540",
lineUpDownBoldLeftRight:"\u2541",lineUpDownLeftBoldRight:"\u253D",lineUpDownLeftRightBold:"\u253E",lineUpBoldDownBoldLeftRight:"\
\u2542",lineUpDownLeftBoldRightBold:"\u253F",lineUpBoldDownLeftBoldRight:"\u2543",lineUpBoldDownLeftRightBold:"\u2544",lineUpDownBoldLeftBoldRight:"\
\u2545",lineUpDownBoldLeftRightBold:"\u2546",lineUpDoubleDownDoubleLeftDoubleRightDouble:"\u256C",lineUpDoubleDownDoubleLeftRight:"\
\u256B",lineUpDownLeftDoubleRightDouble:"\u256A",lineCross:"\u2573",lineBackslash:"\u2572",lineSlash:"\u2571"},specialMainSymbols=
{tick:"\u2714",info:"\u2139",warning:"\u26A0",cross:"\u2718",squareSmall:"\u25FB",squareSmallFilled:"\u25FC",circle:"\u25EF",
circleFilled:"\u25C9",circleDotted:"\u25CC",circleDouble:"\u25CE",circleCircle:"\u24DE",circleCross:"\u24E7",circlePipe:"\
\u24BE",radioOn:"\u25C9",radioOff:"\u25EF",checkboxOn:"\u2612",checkboxOff:"\u2610",checkboxCircleOn:"\u24E7",checkboxCircleOff:"\
\u24BE",pointer:"\u276F",triangleUpOutline:"\u25B3",triangleLeft:"\u25C0",triangleRight:"\u25B6",lozenge:"\u25C6",lozengeOutline:"\
\u25C7",hamburger:"\u2630",smiley:"\u32E1",mustache:"\u0DF4",star:"\u2605",play:"\u25B6",nodejs:"\u2B22",oneSeventh:"\u2150",
oneNinth:"\u2151",oneTenth:"\u2152"},specialFallbackSymbols={tick:"\u221A",info:"i",warning:"\u203C",cross:"\xD7",squareSmall:"\
\u25A1",squareSmallFilled:"\u25A0",circle:"( )",circleFilled:"(*)",circleDotted:"( )",circleDouble:"( )",circleCircle:"(\
\u25CB)",circleCross:"(\xD7)",circlePipe:"(\u2502)",radioOn:"(*)",radioOff:"( )",checkboxOn:"[\xD7]",checkboxOff:"[ ]",checkboxCircleOn:"\
(\xD7)",checkboxCircleOff:"( )",pointer:">",triangleUpOutline:"\u2206",triangleLeft:"\u25C4",triangleRight:"\u25BA",lozenge:"\
\u2666",lozengeOutline:"\u25CA",hamburger:"\u2261",smiley:"\u263A",mustache:"\u250C\u2500\u2510",star:"\u2736",play:"\u25BA",
nodejs:"\u2666",oneSeventh:"1/7",oneNinth:"1/9",oneTenth:"1/10"},mainSymbols={...common,...specialMainSymbols},fallbackSymbols=
{...common,...specialFallbackSymbols},shouldUseMain=isUnicodeSupported(),figures=shouldUseMain?mainSymbols:fallbackSymbols,
esm_default=figures,replacements=Object.entries(specialMainSymbols)}});var import_yoctocolors_cjs,defaultTheme,init_theme=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20\
.19.43/node_modules/@inquirer/core/dist/esm/lib/theme.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();import_yoctocolors_cjs=
__toESM(require_yoctocolors_cjs(),1);init_esm3();defaultTheme={prefix:{idle:import_yoctocolors_cjs.default.blue("?"),done:import_yoctocolors_cjs.default.
green(esm_default.tick)},spinner:{interval:80,frames:["\u280B","\u2819","\u2839","\u2838","\u283C","\u2834","\u2826","\u2827",
"\u2807","\u280F"].map(frame=>import_yoctocolors_cjs.default.yellow(frame))},style:{answer:import_yoctocolors_cjs.default.
cyan,message:import_yoctocolors_cjs.default.bold,error:text5=>import_yoctocolors_cjs.default.red(`> ${text5}`),defaultAnswer:text5=>import_yoctocolors_cjs.default.
dim(`(${text5})`),help:import_yoctocolors_cjs.default.dim,highlight:import_yoctocolors_cjs.default.cyan,key:text5=>import_yoctocolors_cjs.default.
cyan(import_yoctocolors_cjs.default.bold(`<${text5}>`))}}}});var init_make_theme=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/c\
ore/dist/esm/lib/make-theme.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_theme()}});var init_use_prefix=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/c\
ore/dist/esm/lib/use-prefix.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_use_state();init_use_effect();init_make_theme()}});var init_use_memo=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/cor\
e/dist/esm/lib/use-memo.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_hook_engine()}});function useRef(val){return useState({current:val})[0]}var init_use_ref=__esm({"../../node_modules/.pnpm/@inquirer+core@\
10.3.2_@types+node@20.19.43/node_modules/@inquirer/core/dist/esm/lib/use-ref.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_use_state()}});function useKeypress(userHandler){let signal=useRef(userHandler);signal.current=userHandler,useEffect(rl=>{let ignore=!1,
handler=withUpdates((_input,event)=>{ignore||signal.current(event,rl)});return rl.input.on("keypress",handler),()=>{ignore=
!0,rl.input.removeListener("keypress",handler)}},[])}var init_use_keypress=__esm({"../../node_modules/.pnpm/@inquirer+co\
re@10.3.2_@types+node@20.19.43/node_modules/@inquirer/core/dist/esm/lib/use-keypress.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_use_ref();init_use_effect();init_hook_engine()}});var require_cli_width=__commonJS({"../../node_modules/.pnpm/cli-width@4.1.0/node_modules/cli-width/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();module.exports=cliWidth2;function normalizeOpts(options){let defaultOpts={
defaultWidth:0,output:process.stdout,tty:__require("tty")};return options?(Object.keys(defaultOpts).forEach(function(key){
options[key]||(options[key]=defaultOpts[key])}),options):defaultOpts}function cliWidth2(options){let opts=normalizeOpts(
options);if(opts.output.getWindowSize)return opts.output.getWindowSize()[0]||opts.defaultWidth;if(opts.tty.getWindowSize)
return opts.tty.getWindowSize()[1]||opts.defaultWidth;if(opts.output.columns)return opts.output.columns;if(process.env.CLI_WIDTH){
let width=parseInt(process.env.CLI_WIDTH,10);if(!isNaN(width)&&width!==0)return width}return opts.defaultWidth}}});var require_ansi_regex=__commonJS({"../../node_modules/.pnpm/ansi-regex@5.0.1/node_modules/ansi-regex/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();module.exports=({onlyFirst=!1}={})=>{let pattern2=["[\\u001B\\\
u009B][[\\]()#;?]*(?:(?:(?:(?:;[-a-zA-Z\\d\\/#&.:=?%@~_]+)*|[a-zA-Z\\d]+(?:;[-a-zA-Z\\d\\/#&.:=?%@~_]*)*)?\\u0007)","(?:\
(?:\\d{1,4}(?:;\\d{0,4})*)?[\\dA-PR-TZcf-ntqry=><~]))"].join("|");return new RegExp(pattern2,onlyFirst?void 0:"g")}}});var require_strip_ansi=__commonJS({"../../node_modules/.pnpm/strip-ansi@6.0.1/node_modules/strip-ansi/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var ansiRegex2=require_ansi_regex();module.exports=string3=>typeof string3==
"string"?string3.replace(ansiRegex2(),""):string3}});var require_is_fullwidth_code_point=__commonJS({"../../node_modules/.pnpm/is-fullwidth-code-point@3.0.0/node_modules/is-\
fullwidth-code-point/index.js"(exports,module){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var isFullwidthCodePoint3=codePoint=>Number.
isNaN(codePoint)?!1:codePoint>=4352&&(codePoint<=4447||codePoint===9001||codePoint===9002||11904<=codePoint&&codePoint<=
12871&&codePoint!==12351||12880<=codePoint&&codePoint<=19903||19968<=codePoint&&codePoint<=42182||43360<=codePoint&&codePoint<=
43388||44032<=codePoint&&codePoint<=55203||63744<=codePoint&&codePoint<=64255||65040<=codePoint&&codePoint<=65049||65072<=
codePoint&&codePoint<=65131||65281<=codePoint&&codePoint<=65376||65504<=codePoint&&codePoint<=65510||110592<=codePoint&&
codePoint<=110593||127488<=codePoint&&codePoint<=127569||131072<=codePoint&&codePoint<=262141);module.exports=isFullwidthCodePoint3;
module.exports.default=isFullwidthCodePoint3}});var require_emoji_regex2=__commonJS({"../../node_modules/.pnpm/emoji-regex@8.0.0/node_modules/emoji-regex/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();module.exports=function(){return/\uD83C\uDFF4\uDB40\uDC67\uDB40\uDC62(?:\uDB40\uDC65\uDB40\uDC6E\uDB40\uDC67|\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74|\uDB40\uDC77\uDB40\uDC6C\uDB40\uDC73)\uDB40\uDC7F|\uD83D\uDC68(?:\uD83C\uDFFC\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68\uD83C\uDFFB|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C\uDFFF\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68(?:\uD83C[\uDFFB-\uDFFE])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C\uDFFE\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68(?:\uD83C[\uDFFB-\uDFFD])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C\uDFFD\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68(?:\uD83C[\uDFFB\uDFFC])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\u200D(?:\u2764\uFE0F\u200D(?:\uD83D\uDC8B\u200D)?\uD83D\uDC68|(?:\uD83D[\uDC68\uDC69])\u200D(?:\uD83D\uDC66\u200D\uD83D\uDC66|\uD83D\uDC67\u200D(?:\uD83D[\uDC66\uDC67]))|\uD83D\uDC66\u200D\uD83D\uDC66|\uD83D\uDC67\u200D(?:\uD83D[\uDC66\uDC67])|(?:\uD83D[\uDC68\uDC69])\u200D(?:\uD83D[\uDC66\uDC67])|[\u2695\u2696\u2708]\uFE0F|\uD83D[\uDC66\uDC67]|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|(?:\uD83C\uDFFB\u200D[\u2695\u2696\u2708]|\uD83C\uDFFF\u200D[\u2695\u2696\u2708]|\uD83C\uDFFE\u200D[\u2695\u2696\u2708]|\uD83C\uDFFD\u200D[\u2695\u2696\u2708]|\uD83C\uDFFC\u200D[\u2695\u2696\u2708])\uFE0F|\uD83C\uDFFB\u200D(?:\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C[\uDFFB-\uDFFF])|(?:\uD83E\uDDD1\uD83C\uDFFB\u200D\uD83E\uDD1D\u200D\uD83E\uDDD1|\uD83D\uDC69\uD83C\uDFFC\u200D\uD83E\uDD1D\u200D\uD83D\uDC69)\uD83C\uDFFB|\uD83E\uDDD1(?:\uD83C\uDFFF\u200D\uD83E\uDD1D\u200D\uD83E\uDDD1(?:\uD83C[\uDFFB-\uDFFF])|\u200D\uD83E\uDD1D\u200D\uD83E\uDDD1)|(?:\uD83E\uDDD1\uD83C\uDFFE\u200D\uD83E\uDD1D\u200D\uD83E\uDDD1|\uD83D\uDC69\uD83C\uDFFF\u200D\uD83E\uDD1D\u200D(?:\uD83D[\uDC68\uDC69]))(?:\uD83C[\uDFFB-\uDFFE])|(?:\uD83E\uDDD1\uD83C\uDFFC\u200D\uD83E\uDD1D\u200D\uD83E\uDDD1|\uD83D\uDC69\uD83C\uDFFD\u200D\uD83E\uDD1D\u200D\uD83D\uDC69)(?:\uD83C[\uDFFB\uDFFC])|\uD83D\uDC69(?:\uD83C\uDFFE\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68(?:\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C\uDFFC\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68(?:\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C\uDFFB\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68(?:\uD83C[\uDFFC-\uDFFF])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C\uDFFD\u200D(?:\uD83E\uDD1D\u200D\uD83D\uDC68(?:\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\u200D(?:\u2764\uFE0F\u200D(?:\uD83D\uDC8B\u200D(?:\uD83D[\uDC68\uDC69])|\uD83D[\uDC68\uDC69])|\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD])|\uD83C\uDFFF\u200D(?:\uD83C[\uDF3E\uDF73\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E[\uDDAF-\uDDB3\uDDBC\uDDBD]))|\uD83D\uDC69\u200D\uD83D\uDC69\u200D(?:\uD83D\uDC66\u200D\uD83D\uDC66|\uD83D\uDC67\u200D(?:\uD83D[\uDC66\uDC67]))|(?:\uD83E\uDDD1\uD83C\uDFFD\u200D\uD83E\uDD1D\u200D\uD83E\uDDD1|\uD83D\uDC69\uD83C\uDFFE\u200D\uD83E\uDD1D\u200D\uD83D\uDC69)(?:\uD83C[\uDFFB-\uDFFD])|\uD83D\uDC69\u200D\uD83D\uDC66\u200D\uD83D\uDC66|\uD83D\uDC69\u200D\uD83D\uDC69\u200D(?:\uD83D[\uDC66\uDC67])|(?:\uD83D\uDC41\uFE0F\u200D\uD83D\uDDE8|\uD83D\uDC69(?:\uD83C\uDFFF\u200D[\u2695\u2696\u2708]|\uD83C\uDFFE\u200D[\u2695\u2696\u2708]|\uD83C\uDFFC\u200D[\u2695\u2696\u2708]|\uD83C\uDFFB\u200D[\u2695\u2696\u2708]|\uD83C\uDFFD\u200D[\u2695\u2696\u2708]|\u200D[\u2695\u2696\u2708])|(?:(?:\u26F9|\uD83C[\uDFCB\uDFCC]|\uD83D\uDD75)\uFE0F|\uD83D\uDC6F|\uD83E[\uDD3C\uDDDE\uDDDF])\u200D[\u2640\u2642]|(?:\u26F9|\uD83C[\uDFCB\uDFCC]|\uD83D\uDD75)(?:\uD83C[\uDFFB-\uDFFF])\u200D[\u2640\u2642]|(?:\uD83C[\uDFC3\uDFC4\uDFCA]|\uD83D[\uDC6E\uDC71\uDC73\uDC77\uDC81\uDC82\uDC86\uDC87\uDE45-\uDE47\uDE4B\uDE4D\uDE4E\uDEA3\uDEB4-\uDEB6]|\uD83E[\uDD26\uDD37-\uDD39\uDD3D\uDD3E\uDDB8\uDDB9\uDDCD-\uDDCF\uDDD6-\uDDDD])(?:(?:\uD83C[\uDFFB-\uDFFF])\u200D[\u2640\u2642]|\u200D[\u2640\u2642])|\uD83C\uDFF4\u200D\u2620)\uFE0F|\uD83D\uDC69\u200D\uD83D\uDC67\u200D(?:\uD83D[\uDC66\uDC67])|\uD83C\uDFF3\uFE0F\u200D\uD83C\uDF08|\uD83D\uDC15\u200D\uD83E\uDDBA|\uD83D\uDC69\u200D\uD83D\uDC66|\uD83D\uDC69\u200D\uD83D\uDC67|\uD83C\uDDFD\uD83C\uDDF0|\uD83C\uDDF4\uD83C\uDDF2|\uD83C\uDDF6\uD83C\uDDE6|[#\*0-9]\uFE0F\u20E3|\uD83C\uDDE7(?:\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEF\uDDF1-\uDDF4\uDDF6-\uDDF9\uDDFB\uDDFC\uDDFE\uDDFF])|\uD83C\uDDF9(?:\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDED\uDDEF-\uDDF4\uDDF7\uDDF9\uDDFB\uDDFC\uDDFF])|\uD83C\uDDEA(?:\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDED\uDDF7-\uDDFA])|\uD83E\uDDD1(?:\uD83C[\uDFFB-\uDFFF])|\uD83C\uDDF7(?:\uD83C[\uDDEA\uDDF4\uDDF8\uDDFA\uDDFC])|\uD83D\uDC69(?:\uD83C[\uDFFB-\uDFFF])|\uD83C\uDDF2(?:\uD83C[\uDDE6\uDDE8-\uDDED\uDDF0-\uDDFF])|\uD83C\uDDE6(?:\uD83C[\uDDE8-\uDDEC\uDDEE\uDDF1\uDDF2\uDDF4\uDDF6-\uDDFA\uDDFC\uDDFD\uDDFF])|\uD83C\uDDF0(?:\uD83C[\uDDEA\uDDEC-\uDDEE\uDDF2\uDDF3\uDDF5\uDDF7\uDDFC\uDDFE\uDDFF])|\uD83C\uDDED(?:\uD83C[\uDDF0\uDDF2\uDDF3\uDDF7\uDDF9\uDDFA])|\uD83C\uDDE9(?:\uD83C[\uDDEA\uDDEC\uDDEF\uDDF0\uDDF2\uDDF4\uDDFF])|\uD83C\uDDFE(?:\uD83C[\uDDEA\uDDF9])|\uD83C\uDDEC(?:\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEE\uDDF1-\uDDF3\uDDF5-\uDDFA\uDDFC\uDDFE])|\uD83C\uDDF8(?:\uD83C[\uDDE6-\uDDEA\uDDEC-\uDDF4\uDDF7-\uDDF9\uDDFB\uDDFD-\uDDFF])|\uD83C\uDDEB(?:\uD83C[\uDDEE-\uDDF0\uDDF2\uDDF4\uDDF7])|\uD83C\uDDF5(?:\uD83C[\uDDE6\uDDEA-\uDDED\uDDF0-\uDDF3\uDDF7-\uDDF9\uDDFC\uDDFE])|\uD83C\uDDFB(?:\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDEE\uDDF3\uDDFA])|\uD83C\uDDF3(?:\uD83C[\uDDE6\uDDE8\uDDEA-\uDDEC\uDDEE\uDDF1\uDDF4\uDDF5\uDDF7\uDDFA\uDDFF])|\uD83C\uDDE8(?:\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDEE\uDDF0-\uDDF5\uDDF7\uDDFA-\uDDFF])|\uD83C\uDDF1(?:\uD83C[\uDDE6-\uDDE8\uDDEE\uDDF0\uDDF7-\uDDFB\uDDFE])|\uD83C\uDDFF(?:\uD83C[\uDDE6\uDDF2\uDDFC])|\uD83C\uDDFC(?:\uD83C[\uDDEB\uDDF8])|\uD83C\uDDFA(?:\uD83C[\uDDE6\uDDEC\uDDF2\uDDF3\uDDF8\uDDFE\uDDFF])|\uD83C\uDDEE(?:\uD83C[\uDDE8-\uDDEA\uDDF1-\uDDF4\uDDF6-\uDDF9])|\uD83C\uDDEF(?:\uD83C[\uDDEA\uDDF2\uDDF4\uDDF5])|(?:\uD83C[\uDFC3\uDFC4\uDFCA]|\uD83D[\uDC6E\uDC71\uDC73\uDC77\uDC81\uDC82\uDC86\uDC87\uDE45-\uDE47\uDE4B\uDE4D\uDE4E\uDEA3\uDEB4-\uDEB6]|\uD83E[\uDD26\uDD37-\uDD39\uDD3D\uDD3E\uDDB8\uDDB9\uDDCD-\uDDCF\uDDD6-\uDDDD])(?:\uD83C[\uDFFB-\uDFFF])|(?:\u26F9|\uD83C[\uDFCB\uDFCC]|\uD83D\uDD75)(?:\uD83C[\uDFFB-\uDFFF])|(?:[\u261D\u270A-\u270D]|\uD83C[\uDF85\uDFC2\uDFC7]|\uD83D[\uDC42\uDC43\uDC46-\uDC50\uDC66\uDC67\uDC6B-\uDC6D\uDC70\uDC72\uDC74-\uDC76\uDC78\uDC7C\uDC83\uDC85\uDCAA\uDD74\uDD7A\uDD90\uDD95\uDD96\uDE4C\uDE4F\uDEC0\uDECC]|\uD83E[\uDD0F\uDD18-\uDD1C\uDD1E\uDD1F\uDD30-\uDD36\uDDB5\uDDB6\uDDBB\uDDD2-\uDDD5])(?:\uD83C[\uDFFB-\uDFFF])|(?:[\u231A\u231B\u23E9-\u23EC\u23F0\u23F3\u25FD\u25FE\u2614\u2615\u2648-\u2653\u267F\u2693\u26A1\u26AA\u26AB\u26BD\u26BE\u26C4\u26C5\u26CE\u26D4\u26EA\u26F2\u26F3\u26F5\u26FA\u26FD\u2705\u270A\u270B\u2728\u274C\u274E\u2753-\u2755\u2757\u2795-\u2797\u27B0\u27BF\u2B1B\u2B1C\u2B50\u2B55]|\uD83C[\uDC04\uDCCF\uDD8E\uDD91-\uDD9A\uDDE6-\uDDFF\uDE01\uDE1A\uDE2F\uDE32-\uDE36\uDE38-\uDE3A\uDE50\uDE51\uDF00-\uDF20\uDF2D-\uDF35\uDF37-\uDF7C\uDF7E-\uDF93\uDFA0-\uDFCA\uDFCF-\uDFD3\uDFE0-\uDFF0\uDFF4\uDFF8-\uDFFF]|\uD83D[\uDC00-\uDC3E\uDC40\uDC42-\uDCFC\uDCFF-\uDD3D\uDD4B-\uDD4E\uDD50-\uDD67\uDD7A\uDD95\uDD96\uDDA4\uDDFB-\uDE4F\uDE80-\uDEC5\uDECC\uDED0-\uDED2\uDED5\uDEEB\uDEEC\uDEF4-\uDEFA\uDFE0-\uDFEB]|\uD83E[\uDD0D-\uDD3A\uDD3C-\uDD45\uDD47-\uDD71\uDD73-\uDD76\uDD7A-\uDDA2\uDDA5-\uDDAA\uDDAE-\uDDCA\uDDCD-\uDDFF\uDE70-\uDE73\uDE78-\uDE7A\uDE80-\uDE82\uDE90-\uDE95])|(?:[#\*0-9\xA9\xAE\u203C\u2049\u2122\u2139\u2194-\u2199\u21A9\u21AA\u231A\u231B\u2328\u23CF\u23E9-\u23F3\u23F8-\u23FA\u24C2\u25AA\u25AB\u25B6\u25C0\u25FB-\u25FE\u2600-\u2604\u260E\u2611\u2614\u2615\u2618\u261D\u2620\u2622\u2623\u2626\u262A\u262E\u262F\u2638-\u263A\u2640\u2642\u2648-\u2653\u265F\u2660\u2663\u2665\u2666\u2668\u267B\u267E\u267F\u2692-\u2697\u2699\u269B\u269C\u26A0\u26A1\u26AA\u26AB\u26B0\u26B1\u26BD\u26BE\u26C4\u26C5\u26C8\u26CE\u26CF\u26D1\u26D3\u26D4\u26E9\u26EA\u26F0-\u26F5\u26F7-\u26FA\u26FD\u2702\u2705\u2708-\u270D\u270F\u2712\u2714\u2716\u271D\u2721\u2728\u2733\u2734\u2744\u2747\u274C\u274E\u2753-\u2755\u2757\u2763\u2764\u2795-\u2797\u27A1\u27B0\u27BF\u2934\u2935\u2B05-\u2B07\u2B1B\u2B1C\u2B50\u2B55\u3030\u303D\u3297\u3299]|\uD83C[\uDC04\uDCCF\uDD70\uDD71\uDD7E\uDD7F\uDD8E\uDD91-\uDD9A\uDDE6-\uDDFF\uDE01\uDE02\uDE1A\uDE2F\uDE32-\uDE3A\uDE50\uDE51\uDF00-\uDF21\uDF24-\uDF93\uDF96\uDF97\uDF99-\uDF9B\uDF9E-\uDFF0\uDFF3-\uDFF5\uDFF7-\uDFFF]|\uD83D[\uDC00-\uDCFD\uDCFF-\uDD3D\uDD49-\uDD4E\uDD50-\uDD67\uDD6F\uDD70\uDD73-\uDD7A\uDD87\uDD8A-\uDD8D\uDD90\uDD95\uDD96\uDDA4\uDDA5\uDDA8\uDDB1\uDDB2\uDDBC\uDDC2-\uDDC4\uDDD1-\uDDD3\uDDDC-\uDDDE\uDDE1\uDDE3\uDDE8\uDDEF\uDDF3\uDDFA-\uDE4F\uDE80-\uDEC5\uDECB-\uDED2\uDED5\uDEE0-\uDEE5\uDEE9\uDEEB\uDEEC\uDEF0\uDEF3-\uDEFA\uDFE0-\uDFEB]|\uD83E[\uDD0D-\uDD3A\uDD3C-\uDD45\uDD47-\uDD71\uDD73-\uDD76\uDD7A-\uDDA2\uDDA5-\uDDAA\uDDAE-\uDDCA\uDDCD-\uDDFF\uDE70-\uDE73\uDE78-\uDE7A\uDE80-\uDE82\uDE90-\uDE95])\uFE0F|(?:[\u261D\u26F9\u270A-\u270D]|\uD83C[\uDF85\uDFC2-\uDFC4\uDFC7\uDFCA-\uDFCC]|\uD83D[\uDC42\uDC43\uDC46-\uDC50\uDC66-\uDC78\uDC7C\uDC81-\uDC83\uDC85-\uDC87\uDC8F\uDC91\uDCAA\uDD74\uDD75\uDD7A\uDD90\uDD95\uDD96\uDE45-\uDE47\uDE4B-\uDE4F\uDEA3\uDEB4-\uDEB6\uDEC0\uDECC]|\uD83E[\uDD0F\uDD18-\uDD1F\uDD26\uDD30-\uDD39\uDD3C-\uDD3E\uDDB5\uDDB6\uDDB8\uDDB9\uDDBB\uDDCD-\uDDCF\uDDD1-\uDDDD])/g}}});var require_string_width=__commonJS({"../../node_modules/.pnpm/string-width@4.2.3/node_modules/string-width/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var stripAnsi2=require_strip_ansi(),isFullwidthCodePoint3=require_is_fullwidth_code_point(),
emojiRegex2=require_emoji_regex2(),stringWidth2=string3=>{if(typeof string3!="string"||string3.length===0||(string3=stripAnsi2(
string3),string3.length===0))return 0;string3=string3.replace(emojiRegex2(),"  ");let width=0;for(let i2=0;i2<string3.length;i2++){
let code=string3.codePointAt(i2);code<=31||code>=127&&code<=159||code>=768&&code<=879||(code>65535&&i2++,width+=isFullwidthCodePoint3(
code)?2:1)}return width};module.exports=stringWidth2;module.exports.default=stringWidth2}});var require_color_name=__commonJS({"../../node_modules/.pnpm/color-name@1.1.4/node_modules/color-name/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();module.exports={aliceblue:[240,248,255],antiquewhite:[250,235,
215],aqua:[0,255,255],aquamarine:[127,255,212],azure:[240,255,255],beige:[245,245,220],bisque:[255,228,196],black:[0,0,0],
blanchedalmond:[255,235,205],blue:[0,0,255],blueviolet:[138,43,226],brown:[165,42,42],burlywood:[222,184,135],cadetblue:[
95,158,160],chartreuse:[127,255,0],chocolate:[210,105,30],coral:[255,127,80],cornflowerblue:[100,149,237],cornsilk:[255,
248,220],crimson:[220,20,60],cyan:[0,255,255],darkblue:[0,0,139],darkcyan:[0,139,139],darkgoldenrod:[184,134,11],darkgray:[
169,169,169],darkgreen:[0,100,0],darkgrey:[169,169,169],darkkhaki:[189,183,107],darkmagenta:[139,0,139],darkolivegreen:[
85,107,47],darkorange:[255,140,0],darkorchid:[153,50,204],darkred:[139,0,0],darksalmon:[233,150,122],darkseagreen:[143,188,
143],darkslateblue:[72,61,139],darkslategray:[47,79,79],darkslategrey:[47,79,79],darkturquoise:[0,206,209],darkviolet:[148,
0,211],deeppink:[255,20,147],deepskyblue:[0,191,255],dimgray:[105,105,105],dimgrey:[105,105,105],dodgerblue:[30,144,255],
firebrick:[178,34,34],floralwhite:[255,250,240],forestgreen:[34,139,34],fuchsia:[255,0,255],gainsboro:[220,220,220],ghostwhite:[
248,248,255],gold:[255,215,0],goldenrod:[218,165,32],gray:[128,128,128],green:[0,128,0],greenyellow:[173,255,47],grey:[128,
128,128],honeydew:[240,255,240],hotpink:[255,105,180],indianred:[205,92,92],indigo:[75,0,130],ivory:[255,255,240],khaki:[
240,230,140],lavender:[230,230,250],lavenderblush:[255,240,245],lawngreen:[124,252,0],lemonchiffon:[255,250,205],lightblue:[
173,216,230],lightcoral:[240,128,128],lightcyan:[224,255,255],lightgoldenrodyellow:[250,250,210],lightgray:[211,211,211],
lightgreen:[144,238,144],lightgrey:[211,211,211],lightpink:[255,182,193],lightsalmon:[255,160,122],lightseagreen:[32,178,
170],lightskyblue:[135,206,250],lightslategray:[119,136,153],lightslategrey:[119,136,153],lightsteelblue:[176,196,222],lightyellow:[
255,255,224],lime:[0,255,0],limegreen:[50,205,50],linen:[250,240,230],magenta:[255,0,255],maroon:[128,0,0],mediumaquamarine:[
102,205,170],mediumblue:[0,0,205],mediumorchid:[186,85,211],mediumpurple:[147,112,219],mediumseagreen:[60,179,113],mediumslateblue:[
123,104,238],mediumspringgreen:[0,250,154],mediumturquoise:[72,209,204],mediumvioletred:[199,21,133],midnightblue:[25,25,
112],mintcream:[245,255,250],mistyrose:[255,228,225],moccasin:[255,228,181],navajowhite:[255,222,173],navy:[0,0,128],oldlace:[
253,245,230],olive:[128,128,0],olivedrab:[107,142,35],orange:[255,165,0],orangered:[255,69,0],orchid:[218,112,214],palegoldenrod:[
238,232,170],palegreen:[152,251,152],paleturquoise:[175,238,238],palevioletred:[219,112,147],papayawhip:[255,239,213],peachpuff:[
255,218,185],peru:[205,133,63],pink:[255,192,203],plum:[221,160,221],powderblue:[176,224,230],purple:[128,0,128],rebeccapurple:[
102,51,153],red:[255,0,0],rosybrown:[188,143,143],royalblue:[65,105,225],saddlebrown:[139,69,19],salmon:[250,128,114],sandybrown:[
244,164,96],seagreen:[46,139,87],seashell:[255,245,238],sienna:[160,82,45],silver:[192,192,192],skyblue:[135,206,235],slateblue:[
106,90,205],slategray:[112,128,144],slategrey:[112,128,144],snow:[255,250,250],springgreen:[0,255,127],steelblue:[70,130,
180],tan:[210,180,140],teal:[0,128,128],thistle:[216,191,216],tomato:[255,99,71],turquoise:[64,224,208],violet:[238,130,
238],wheat:[245,222,179],white:[255,255,255],whitesmoke:[245,245,245],yellow:[255,255,0],yellowgreen:[154,205,50]}}});var require_conversions=__commonJS({"../../node_modules/.pnpm/color-convert@2.0.1/node_modules/color-convert/conversions\
.js"(exports,module){init_define_globalThis_DIRIGO_TOOL_VARIABLES();var cssKeywords=require_color_name(),reverseKeywords={};
for(let key of Object.keys(cssKeywords))reverseKeywords[cssKeywords[key]]=key;var convert={rgb:{channels:3,labels:"rgb"},
hsl:{channels:3,labels:"hsl"},hsv:{channels:3,labels:"hsv"},hwb:{channels:3,labels:"hwb"},cmyk:{channels:4,labels:"cmyk"},
xyz:{channels:3,labels:"xyz"},lab:{channels:3,labels:"lab"},lch:{channels:3,labels:"lch"},hex:{channels:1,labels:["hex"]},
keyword:{channels:1,labels:["keyword"]},ansi16:{channels:1,labels:["ansi16"]},ansi256:{channels:1,labels:["ansi256"]},hcg:{
channels:3,labels:["h","c","g"]},apple:{channels:3,labels:["r16","g16","b16"]},gray:{channels:1,labels:["gray"]}};module.
exports=convert;for(let model of Object.keys(convert)){if(!("channels"in convert[model]))throw new Error("missing channe\
ls property: "+model);if(!("labels"in convert[model]))throw new Error("missing channel labels property: "+model);if(convert[model].
labels.length!==convert[model].channels)throw new Error("channel and label counts mismatch: "+model);let{channels,labels}=convert[model];
delete convert[model].channels,delete convert[model].labels,Object.defineProperty(convert[model],"channels",{value:channels}),
Object.defineProperty(convert[model],"labels",{value:labels})}convert.rgb.hsl=function(rgb){let r=rgb[0]/255,g=rgb[1]/255,
b=rgb[2]/255,min=Math.min(r,g,b),max=Math.max(r,g,b),delta=max-min,h,s;max===min?h=0:r===max?h=(g-b)/delta:g===max?h=2+(b-
r)/delta:b===max&&(h=4+(r-g)/delta),h=Math.min(h*60,360),h<0&&(h+=360);let l=(min+max)/2;return max===min?s=0:l<=.5?s=delta/
(max+min):s=delta/(2-max-min),[h,s*100,l*100]};convert.rgb.hsv=function(rgb){let rdif,gdif,bdif,h,s,r=rgb[0]/255,g=rgb[1]/
255,b=rgb[2]/255,v=Math.max(r,g,b),diff=v-Math.min(r,g,b),diffc=function(c){return(v-c)/6/diff+1/2};return diff===0?(h=0,
s=0):(s=diff/v,rdif=diffc(r),gdif=diffc(g),bdif=diffc(b),r===v?h=bdif-gdif:g===v?h=1/3+rdif-bdif:b===v&&(h=2/3+gdif-rdif),
h<0?h+=1:h>1&&(h-=1)),[h*360,s*100,v*100]};convert.rgb.hwb=function(rgb){let r=rgb[0],g=rgb[1],b=rgb[2],h=convert.rgb.hsl(
rgb)[0],w=1/255*Math.min(r,Math.min(g,b));return b=1-1/255*Math.max(r,Math.max(g,b)),[h,w*100,b*100]};convert.rgb.cmyk=function(rgb){
let r=rgb[0]/255,g=rgb[1]/255,b=rgb[2]/255,k=Math.min(1-r,1-g,1-b),c=(1-r-k)/(1-k)||0,m=(1-g-k)/(1-k)||0,y=(1-b-k)/(1-k)||
0;return[c*100,m*100,y*100,k*100]};function comparativeDistance(x2,y){return(x2[0]-y[0])**2+(x2[1]-y[1])**2+(x2[2]-y[2])**
2}convert.rgb.keyword=function(rgb){let reversed=reverseKeywords[rgb];if(reversed)return reversed;let currentClosestDistance=1/0,
currentClosestKeyword;for(let keyword of Object.keys(cssKeywords)){let value=cssKeywords[keyword],distance=comparativeDistance(
rgb,value);distance<currentClosestDistance&&(currentClosestDistance=distance,currentClosestKeyword=keyword)}return currentClosestKeyword};
convert.keyword.rgb=function(keyword){return cssKeywords[keyword]};convert.rgb.xyz=function(rgb){let r=rgb[0]/255,g=rgb[1]/
255,b=rgb[2]/255;r=r>.04045?((r+.055)/1.055)**2.4:r/12.92,g=g>.04045?((g+.055)/1.055)**2.4:g/12.92,b=b>.04045?((b+.055)/
1.055)**2.4:b/12.92;let x2=r*.4124+g*.3576+b*.1805,y=r*.2126+g*.7152+b*.0722,z=r*.0193+g*.1192+b*.9505;return[x2*100,y*100,
z*100]};convert.rgb.lab=function(rgb){let xyz=convert.rgb.xyz(rgb),x2=xyz[0],y=xyz[1],z=xyz[2];x2/=95.047,y/=100,z/=108.883,
x2=x2>.008856?x2**(1/3):7.787*x2+16/116,y=y>.008856?y**(1/3):7.787*y+16/116,z=z>.008856?z**(1/3):7.787*z+16/116;let l=116*
y-16,a=500*(x2-y),b=200*(y-z);return[l,a,b]};convert.hsl.rgb=function(hsl){let h=hsl[0]/360,s=hsl[1]/100,l=hsl[2]/100,t2,
t3,val;if(s===0)return val=l*255,[val,val,val];l<.5?t2=l*(1+s):t2=l+s-l*s;let t1=2*l-t2,rgb=[0,0,0];for(let i2=0;i2<3;i2++)
t3=h+1/3*-(i2-1),t3<0&&t3++,t3>1&&t3--,6*t3<1?val=t1+(t2-t1)*6*t3:2*t3<1?val=t2:3*t3<2?val=t1+(t2-t1)*(2/3-t3)*6:val=t1,
rgb[i2]=val*255;return rgb};convert.hsl.hsv=function(hsl){let h=hsl[0],s=hsl[1]/100,l=hsl[2]/100,smin=s,lmin=Math.max(l,
.01);l*=2,s*=l<=1?l:2-l,smin*=lmin<=1?lmin:2-lmin;let v=(l+s)/2,sv=l===0?2*smin/(lmin+smin):2*s/(l+s);return[h,sv*100,v*
100]};convert.hsv.rgb=function(hsv){let h=hsv[0]/60,s=hsv[1]/100,v=hsv[2]/100,hi=Math.floor(h)%6,f=h-Math.floor(h),p=255*
v*(1-s),q=255*v*(1-s*f),t=255*v*(1-s*(1-f));switch(v*=255,hi){case 0:return[v,t,p];case 1:return[q,v,p];case 2:return[p,
v,t];case 3:return[p,q,v];case 4:return[t,p,v];case 5:return[v,p,q]}};convert.hsv.hsl=function(hsv){let h=hsv[0],s=hsv[1]/
100,v=hsv[2]/100,vmin=Math.max(v,.01),sl,l;l=(2-s)*v;let lmin=(2-s)*vmin;return sl=s*vmin,sl/=lmin<=1?lmin:2-lmin,sl=sl||
0,l/=2,[h,sl*100,l*100]};convert.hwb.rgb=function(hwb){let h=hwb[0]/360,wh=hwb[1]/100,bl=hwb[2]/100,ratio=wh+bl,f;ratio>
1&&(wh/=ratio,bl/=ratio);let i2=Math.floor(6*h),v=1-bl;f=6*h-i2,(i2&1)!==0&&(f=1-f);let n=wh+f*(v-wh),r,g,b;switch(i2){default:case 6:case 0:
r=v,g=n,b=wh;break;case 1:r=n,g=v,b=wh;break;case 2:r=wh,g=v,b=n;break;case 3:r=wh,g=n,b=v;break;case 4:r=n,g=wh,b=v;break;case 5:
r=v,g=wh,b=n;break}return[r*255,g*255,b*255]};convert.cmyk.rgb=function(cmyk){let c=cmyk[0]/100,m=cmyk[1]/100,y=cmyk[2]/
100,k=cmyk[3]/100,r=1-Math.min(1,c*(1-k)+k),g=1-Math.min(1,m*(1-k)+k),b=1-Math.min(1,y*(1-k)+k);return[r*255,g*255,b*255]};
convert.xyz.rgb=function(xyz){let x2=xyz[0]/100,y=xyz[1]/100,z=xyz[2]/100,r,g,b;return r=x2*3.2406+y*-1.5372+z*-.4986,g=
x2*-.9689+y*1.8758+z*.0415,b=x2*.0557+y*-.204+z*1.057,r=r>.0031308?1.055*r**(1/2.4)-.055:r*12.92,g=g>.0031308?1.055*g**(1/
2.4)-.055:g*12.92,b=b>.0031308?1.055*b**(1/2.4)-.055:b*12.92,r=Math.min(Math.max(0,r),1),g=Math.min(Math.max(0,g),1),b=Math.
min(Math.max(0,b),1),[r*255,g*255,b*255]};convert.xyz.lab=function(xyz){let x2=xyz[0],y=xyz[1],z=xyz[2];x2/=95.047,y/=100,
z/=108.883,x2=x2>.008856?x2**(1/3):7.787*x2+16/116,y=y>.008856?y**(1/3):7.787*y+16/116,z=z>.008856?z**(1/3):7.787*z+16/116;
let l=116*y-16,a=500*(x2-y),b=200*(y-z);return[l,a,b]};convert.lab.xyz=function(lab){let l=lab[0],a=lab[1],b=lab[2],x2,y,
z;y=(l+16)/116,x2=a/500+y,z=y-b/200;let y2=y**3,x22=x2**3,z2=z**3;return y=y2>.008856?y2:(y-16/116)/7.787,x2=x22>.008856?
x22:(x2-16/116)/7.787,z=z2>.008856?z2:(z-16/116)/7.787,x2*=95.047,y*=100,z*=108.883,[x2,y,z]};convert.lab.lch=function(lab){
let l=lab[0],a=lab[1],b=lab[2],h;h=Math.atan2(b,a)*360/2/Math.PI,h<0&&(h+=360);let c=Math.sqrt(a*a+b*b);return[l,c,h]};convert.
lch.lab=function(lch){let l=lch[0],c=lch[1],hr=lch[2]/360*2*Math.PI,a=c*Math.cos(hr),b=c*Math.sin(hr);return[l,a,b]};convert.
rgb.ansi16=function(args,saturation=null){let[r,g,b]=args,value=saturation===null?convert.rgb.hsv(args)[2]:saturation;if(value=
Math.round(value/50),value===0)return 30;let ansi=30+(Math.round(b/255)<<2|Math.round(g/255)<<1|Math.round(r/255));return value===
2&&(ansi+=60),ansi};convert.hsv.ansi16=function(args){return convert.rgb.ansi16(convert.hsv.rgb(args),args[2])};convert.
rgb.ansi256=function(args){let r=args[0],g=args[1],b=args[2];return r===g&&g===b?r<8?16:r>248?231:Math.round((r-8)/247*24)+
232:16+36*Math.round(r/255*5)+6*Math.round(g/255*5)+Math.round(b/255*5)};convert.ansi16.rgb=function(args){let color=args%
10;if(color===0||color===7)return args>50&&(color+=3.5),color=color/10.5*255,[color,color,color];let mult=(~~(args>50)+1)*
.5,r=(color&1)*mult*255,g=(color>>1&1)*mult*255,b=(color>>2&1)*mult*255;return[r,g,b]};convert.ansi256.rgb=function(args){
if(args>=232){let c=(args-232)*10+8;return[c,c,c]}args-=16;let rem,r=Math.floor(args/36)/5*255,g=Math.floor((rem=args%36)/
6)/5*255,b=rem%6/5*255;return[r,g,b]};convert.rgb.hex=function(args){let string3=(((Math.round(args[0])&255)<<16)+((Math.
round(args[1])&255)<<8)+(Math.round(args[2])&255)).toString(16).toUpperCase();return"000000".substring(string3.length)+string3};
convert.hex.rgb=function(args){let match=args.toString(16).match(/[a-f0-9]{6}|[a-f0-9]{3}/i);if(!match)return[0,0,0];let colorString=match[0];
match[0].length===3&&(colorString=colorString.split("").map(char=>char+char).join(""));let integer2=parseInt(colorString,
16),r=integer2>>16&255,g=integer2>>8&255,b=integer2&255;return[r,g,b]};convert.rgb.hcg=function(rgb){let r=rgb[0]/255,g=rgb[1]/
255,b=rgb[2]/255,max=Math.max(Math.max(r,g),b),min=Math.min(Math.min(r,g),b),chroma=max-min,grayscale,hue;return chroma<
1?grayscale=min/(1-chroma):grayscale=0,chroma<=0?hue=0:max===r?hue=(g-b)/chroma%6:max===g?hue=2+(b-r)/chroma:hue=4+(r-g)/
chroma,hue/=6,hue%=1,[hue*360,chroma*100,grayscale*100]};convert.hsl.hcg=function(hsl){let s=hsl[1]/100,l=hsl[2]/100,c=l<
.5?2*s*l:2*s*(1-l),f=0;return c<1&&(f=(l-.5*c)/(1-c)),[hsl[0],c*100,f*100]};convert.hsv.hcg=function(hsv){let s=hsv[1]/100,
v=hsv[2]/100,c=s*v,f=0;return c<1&&(f=(v-c)/(1-c)),[hsv[0],c*100,f*100]};convert.hcg.rgb=function(hcg){let h=hcg[0]/360,
c=hcg[1]/100,g=hcg[2]/100;if(c===0)return[g*255,g*255,g*255];let pure=[0,0,0],hi=h%1*6,v=hi%1,w=1-v,mg=0;switch(Math.floor(
hi)){case 0:pure[0]=1,pure[1]=v,pure[2]=0;break;case 1:pure[0]=w,pure[1]=1,pure[2]=0;break;case 2:pure[0]=0,pure[1]=1,pure[2]=
v;break;case 3:pure[0]=0,pure[1]=w,pure[2]=1;break;case 4:pure[0]=v,pure[1]=0,pure[2]=1;break;default:pure[0]=1,pure[1]=
0,pure[2]=w}return mg=(1-c)*g,[(c*pure[0]+mg)*255,(c*pure[1]+mg)*255,(c*pure[2]+mg)*255]};convert.hcg.hsv=function(hcg){
let c=hcg[1]/100,g=hcg[2]/100,v=c+g*(1-c),f=0;return v>0&&(f=c/v),[hcg[0],f*100,v*100]};convert.hcg.hsl=function(hcg){let c=hcg[1]/
100,l=hcg[2]/100*(1-c)+.5*c,s=0;return l>0&&l<.5?s=c/(2*l):l>=.5&&l<1&&(s=c/(2*(1-l))),[hcg[0],s*100,l*100]};convert.hcg.
hwb=function(hcg){let c=hcg[1]/100,g=hcg[2]/100,v=c+g*(1-c);return[hcg[0],(v-c)*100,(1-v)*100]};convert.hwb.hcg=function(hwb){
let w=hwb[1]/100,v=1-hwb[2]/100,c=v-w,g=0;return c<1&&(g=(v-c)/(1-c)),[hwb[0],c*100,g*100]};convert.apple.rgb=function(apple){
return[apple[0]/65535*255,apple[1]/65535*255,apple[2]/65535*255]};convert.rgb.apple=function(rgb){return[rgb[0]/255*65535,
rgb[1]/255*65535,rgb[2]/255*65535]};convert.gray.rgb=function(args){return[args[0]/100*255,args[0]/100*255,args[0]/100*255]};
convert.gray.hsl=function(args){return[0,0,args[0]]};convert.gray.hsv=convert.gray.hsl;convert.gray.hwb=function(gray){return[
0,100,gray[0]]};convert.gray.cmyk=function(gray){return[0,0,0,gray[0]]};convert.gray.lab=function(gray){return[gray[0],0,
0]};convert.gray.hex=function(gray){let val=Math.round(gray[0]/100*255)&255,string3=((val<<16)+(val<<8)+val).toString(16).
toUpperCase();return"000000".substring(string3.length)+string3};convert.rgb.gray=function(rgb){return[(rgb[0]+rgb[1]+rgb[2])/
3/255*100]}}});var require_route=__commonJS({"../../node_modules/.pnpm/color-convert@2.0.1/node_modules/color-convert/route.js"(exports,module){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var conversions=require_conversions();function buildGraph(){let graph={},
models=Object.keys(conversions);for(let len=models.length,i2=0;i2<len;i2++)graph[models[i2]]={distance:-1,parent:null};return graph}
function deriveBFS(fromModel){let graph=buildGraph(),queue=[fromModel];for(graph[fromModel].distance=0;queue.length;){let current=queue.
pop(),adjacents=Object.keys(conversions[current]);for(let len=adjacents.length,i2=0;i2<len;i2++){let adjacent=adjacents[i2],
node=graph[adjacent];node.distance===-1&&(node.distance=graph[current].distance+1,node.parent=current,queue.unshift(adjacent))}}
return graph}function link(from,to){return function(args){return to(from(args))}}function wrapConversion(toModel,graph){
let path=[graph[toModel].parent,toModel],fn=conversions[graph[toModel].parent][toModel],cur=graph[toModel].parent;for(;graph[cur].
parent;)path.unshift(graph[cur].parent),fn=link(conversions[graph[cur].parent][cur],fn),cur=graph[cur].parent;return fn.
conversion=path,fn}module.exports=function(fromModel){let graph=deriveBFS(fromModel),conversion={},models=Object.keys(graph);
for(let len=models.length,i2=0;i2<len;i2++){let toModel=models[i2];graph[toModel].parent!==null&&(conversion[toModel]=wrapConversion(
toModel,graph))}return conversion}}});var require_color_convert=__commonJS({"../../node_modules/.pnpm/color-convert@2.0.1/node_modules/color-convert/index.js"(exports,module){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var conversions=require_conversions(),route=require_route(),convert={},models=Object.
keys(conversions);function wrapRaw(fn){let wrappedFn=function(...args){let arg0=args[0];return arg0==null?arg0:(arg0.length>
1&&(args=arg0),fn(args))};return"conversion"in fn&&(wrappedFn.conversion=fn.conversion),wrappedFn}function wrapRounded(fn){
let wrappedFn=function(...args){let arg0=args[0];if(arg0==null)return arg0;arg0.length>1&&(args=arg0);let result=fn(args);
if(typeof result=="object")for(let len=result.length,i2=0;i2<len;i2++)result[i2]=Math.round(result[i2]);return result};return"\
conversion"in fn&&(wrappedFn.conversion=fn.conversion),wrappedFn}models.forEach(fromModel=>{convert[fromModel]={},Object.
defineProperty(convert[fromModel],"channels",{value:conversions[fromModel].channels}),Object.defineProperty(convert[fromModel],
"labels",{value:conversions[fromModel].labels});let routes=route(fromModel);Object.keys(routes).forEach(toModel=>{let fn=routes[toModel];
convert[fromModel][toModel]=wrapRounded(fn),convert[fromModel][toModel].raw=wrapRaw(fn)})});module.exports=convert}});var require_ansi_styles=__commonJS({"../../node_modules/.pnpm/ansi-styles@4.3.0/node_modules/ansi-styles/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var wrapAnsi162=(fn,offset)=>(...args)=>`\x1B[${fn(...args)+
offset}m`,wrapAnsi2562=(fn,offset)=>(...args)=>{let code=fn(...args);return`\x1B[${38+offset};5;${code}m`},wrapAnsi16m2=(fn,offset)=>(...args)=>{
let rgb=fn(...args);return`\x1B[${38+offset};2;${rgb[0]};${rgb[1]};${rgb[2]}m`},ansi2ansi=n=>n,rgb2rgb=(r,g,b)=>[r,g,b],
setLazyProperty=(object2,property,get3)=>{Object.defineProperty(object2,property,{get:()=>{let value=get3();return Object.
defineProperty(object2,property,{value,enumerable:!0,configurable:!0}),value},enumerable:!0,configurable:!0})},colorConvert,
makeDynamicStyles=(wrap,targetSpace,identity,isBackground)=>{colorConvert===void 0&&(colorConvert=require_color_convert());
let offset=isBackground?10:0,styles2={};for(let[sourceSpace,suite]of Object.entries(colorConvert)){let name10=sourceSpace===
"ansi16"?"ansi":sourceSpace;sourceSpace===targetSpace?styles2[name10]=wrap(identity,offset):typeof suite=="object"&&(styles2[name10]=
wrap(suite[targetSpace],offset))}return styles2};function assembleStyles2(){let codes=new Map,styles2={modifier:{reset:[
0,0],bold:[1,22],dim:[2,22],italic:[3,23],underline:[4,24],inverse:[7,27],hidden:[8,28],strikethrough:[9,29]},color:{black:[
30,39],red:[31,39],green:[32,39],yellow:[33,39],blue:[34,39],magenta:[35,39],cyan:[36,39],white:[37,39],blackBright:[90,
39],redBright:[91,39],greenBright:[92,39],yellowBright:[93,39],blueBright:[94,39],magentaBright:[95,39],cyanBright:[96,39],
whiteBright:[97,39]},bgColor:{bgBlack:[40,49],bgRed:[41,49],bgGreen:[42,49],bgYellow:[43,49],bgBlue:[44,49],bgMagenta:[45,
49],bgCyan:[46,49],bgWhite:[47,49],bgBlackBright:[100,49],bgRedBright:[101,49],bgGreenBright:[102,49],bgYellowBright:[103,
49],bgBlueBright:[104,49],bgMagentaBright:[105,49],bgCyanBright:[106,49],bgWhiteBright:[107,49]}};styles2.color.gray=styles2.
color.blackBright,styles2.bgColor.bgGray=styles2.bgColor.bgBlackBright,styles2.color.grey=styles2.color.blackBright,styles2.
bgColor.bgGrey=styles2.bgColor.bgBlackBright;for(let[groupName,group]of Object.entries(styles2)){for(let[styleName,style]of Object.
entries(group))styles2[styleName]={open:`\x1B[${style[0]}m`,close:`\x1B[${style[1]}m`},group[styleName]=styles2[styleName],
codes.set(style[0],style[1]);Object.defineProperty(styles2,groupName,{value:group,enumerable:!1})}return Object.defineProperty(
styles2,"codes",{value:codes,enumerable:!1}),styles2.color.close="\x1B[39m",styles2.bgColor.close="\x1B[49m",setLazyProperty(
styles2.color,"ansi",()=>makeDynamicStyles(wrapAnsi162,"ansi16",ansi2ansi,!1)),setLazyProperty(styles2.color,"ansi256",()=>makeDynamicStyles(
wrapAnsi2562,"ansi256",ansi2ansi,!1)),setLazyProperty(styles2.color,"ansi16m",()=>makeDynamicStyles(wrapAnsi16m2,"rgb",rgb2rgb,
!1)),setLazyProperty(styles2.bgColor,"ansi",()=>makeDynamicStyles(wrapAnsi162,"ansi16",ansi2ansi,!0)),setLazyProperty(styles2.
bgColor,"ansi256",()=>makeDynamicStyles(wrapAnsi2562,"ansi256",ansi2ansi,!0)),setLazyProperty(styles2.bgColor,"ansi16m",
()=>makeDynamicStyles(wrapAnsi16m2,"rgb",rgb2rgb,!0)),styles2}Object.defineProperty(module,"exports",{enumerable:!0,get:assembleStyles2})}});var require_wrap_ansi=__commonJS({"../../node_modules/.pnpm/wrap-ansi@6.2.0/node_modules/wrap-ansi/index.js"(exports,module){
"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();var stringWidth2=require_string_width(),stripAnsi2=require_strip_ansi(),
ansiStyles2=require_ansi_styles(),ESCAPES3=new Set(["\x1B","\x9B"]),END_CODE=39,wrapAnsi3=code=>`${ESCAPES3.values().next().
value}[${code}m`,wordLengths=string3=>string3.split(" ").map(character=>stringWidth2(character)),wrapWord=(rows,word2,columns)=>{
let characters=[...word2],isInsideEscape=!1,visible=stringWidth2(stripAnsi2(rows[rows.length-1]));for(let[index,character]of characters.
entries()){let characterLength=stringWidth2(character);if(visible+characterLength<=columns?rows[rows.length-1]+=character:
(rows.push(character),visible=0),ESCAPES3.has(character))isInsideEscape=!0;else if(isInsideEscape&&character==="m"){isInsideEscape=
!1;continue}isInsideEscape||(visible+=characterLength,visible===columns&&index<characters.length-1&&(rows.push(""),visible=
0))}!visible&&rows[rows.length-1].length>0&&rows.length>1&&(rows[rows.length-2]+=rows.pop())},stringVisibleTrimSpacesRight=str=>{
let words=str.split(" "),last=words.length;for(;last>0&&!(stringWidth2(words[last-1])>0);)last--;return last===words.length?
str:words.slice(0,last).join(" ")+words.slice(last).join("")},exec=(string3,columns,options={})=>{if(options.trim!==!1&&
string3.trim()==="")return"";let pre="",ret="",escapeCode,lengths=wordLengths(string3),rows=[""];for(let[index,word2]of string3.
split(" ").entries()){options.trim!==!1&&(rows[rows.length-1]=rows[rows.length-1].trimLeft());let rowLength=stringWidth2(
rows[rows.length-1]);if(index!==0&&(rowLength>=columns&&(options.wordWrap===!1||options.trim===!1)&&(rows.push(""),rowLength=
0),(rowLength>0||options.trim===!1)&&(rows[rows.length-1]+=" ",rowLength++)),options.hard&&lengths[index]>columns){let remainingColumns=columns-
rowLength,breaksStartingThisLine=1+Math.floor((lengths[index]-remainingColumns-1)/columns);Math.floor((lengths[index]-1)/
columns)<breaksStartingThisLine&&rows.push(""),wrapWord(rows,word2,columns);continue}if(rowLength+lengths[index]>columns&&
rowLength>0&&lengths[index]>0){if(options.wordWrap===!1&&rowLength<columns){wrapWord(rows,word2,columns);continue}rows.push(
"")}if(rowLength+lengths[index]>columns&&options.wordWrap===!1){wrapWord(rows,word2,columns);continue}rows[rows.length-1]+=
word2}options.trim!==!1&&(rows=rows.map(stringVisibleTrimSpacesRight)),pre=rows.join(`
`);for(let[index,character]of[...pre].entries()){if(ret+=character,ESCAPES3.has(character)){let code2=parseFloat(/\d[^m]*/.
exec(pre.slice(index,index+4)));escapeCode=code2===END_CODE?null:code2}let code=ansiStyles2.codes.get(Number(escapeCode));
escapeCode&&code&&(pre[index+1]===`
`?ret+=wrapAnsi3(code):character===`
`&&(ret+=wrapAnsi3(escapeCode)))}return ret};module.exports=(string3,columns,options)=>String(string3).normalize().replace(
/\r\n/g,`
`).split(`
`).map(line=>exec(line,columns,options)).join(`
`)}});function breakLines(content,width){return content.split(`
`).flatMap(line=>(0,import_wrap_ansi.default)(line,width,{trim:!1,hard:!0}).split(`
`).map(str=>str.trimEnd())).join(`
`)}function readlineWidth(){return(0,import_cli_width.default)({defaultWidth:80,output:readline().output})}var import_cli_width,
import_wrap_ansi,init_utils=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@in\
quirer/core/dist/esm/lib/utils.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();import_cli_width=__toESM(require_cli_width(),1),
import_wrap_ansi=__toESM(require_wrap_ansi(),1);init_hook_engine()}});var init_use_pagination=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquir\
er/core/dist/esm/lib/pagination/use-pagination.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_use_ref();init_utils()}});var require_lib=__commonJS({"../../node_modules/.pnpm/mute-stream@2.0.0/node_modules/mute-stream/lib/index.js"(exports,module){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();var Stream=__require("stream"),MuteStream2=class extends Stream{#isTTY=null;constructor(opts={}){
super(opts),this.writable=this.readable=!0,this.muted=!1,this.on("pipe",this._onpipe),this.replace=opts.replace,this._prompt=
opts.prompt||null,this._hadControl=!1}#destSrc(key,def){return this._dest?this._dest[key]:this._src?this._src[key]:def}#proxy(method,...args){
typeof this._dest?.[method]=="function"&&this._dest[method](...args),typeof this._src?.[method]=="function"&&this._src[method](
...args)}get isTTY(){return this.#isTTY!==null?this.#isTTY:this.#destSrc("isTTY",!1)}set isTTY(val){this.#isTTY=val}get rows(){
return this.#destSrc("rows")}get columns(){return this.#destSrc("columns")}mute(){this.muted=!0}unmute(){this.muted=!1}_onpipe(src){
this._src=src}pipe(dest,options){return this._dest=dest,super.pipe(dest,options)}pause(){if(this._src)return this._src.pause()}resume(){
if(this._src)return this._src.resume()}write(c){if(this.muted){if(!this.replace)return!0;if(c.match(/^\u001b/))return c.
indexOf(this._prompt)===0&&(c=c.slice(this._prompt.length),c=c.replace(/./g,this.replace),c=this._prompt+c),this._hadControl=
!0,this.emit("data",c);this._prompt&&this._hadControl&&c.indexOf(this._prompt)===0&&(this._hadControl=!1,this.emit("data",
this._prompt),c=c.slice(this._prompt.length)),c=c.toString().replace(/./g,this.replace)}this.emit("data",c)}end(c){this.
muted&&(c&&this.replace?c=c.toString().replace(/./g,this.replace):c=null),c&&this.emit("data",c),this.emit("end")}destroy(...args){
return this.#proxy("destroy",...args)}destroySoon(...args){return this.#proxy("destroySoon",...args)}close(...args){return this.#proxy(
"close",...args)}};module.exports=MuteStream2}});var signals,init_signals=__esm({"../../node_modules/.pnpm/signal-exit@4.1.0/node_modules/signal-exit/dist/mjs/signals.js"(){
init_define_globalThis_DIRIGO_TOOL_VARIABLES();signals=[];signals.push("SIGHUP","SIGINT","SIGTERM");process.platform!=="\
win32"&&signals.push("SIGALRM","SIGABRT","SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT");
process.platform==="linux"&&signals.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT")}});var processOk,kExitEmitter,global,ObjectDefineProperty,Emitter,SignalExitBase,signalExitWrap,SignalExitFallback,SignalExit,
process3,onExit,load,unload,init_mjs=__esm({"../../node_modules/.pnpm/signal-exit@4.1.0/node_modules/signal-exit/dist/mj\
s/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_signals();processOk=process4=>!!process4&&typeof process4==
"object"&&typeof process4.removeListener=="function"&&typeof process4.emit=="function"&&typeof process4.reallyExit=="fun\
ction"&&typeof process4.listeners=="function"&&typeof process4.kill=="function"&&typeof process4.pid=="number"&&typeof process4.
on=="function",kExitEmitter=Symbol.for("signal-exit emitter"),global=globalThis,ObjectDefineProperty=Object.defineProperty.
bind(Object),Emitter=class{emitted={afterExit:!1,exit:!1};listeners={afterExit:[],exit:[]};count=0;id=Math.random();constructor(){
if(global[kExitEmitter])return global[kExitEmitter];ObjectDefineProperty(global,kExitEmitter,{value:this,writable:!1,enumerable:!1,
configurable:!1})}on(ev,fn){this.listeners[ev].push(fn)}removeListener(ev,fn){let list2=this.listeners[ev],i2=list2.indexOf(
fn);i2!==-1&&(i2===0&&list2.length===1?list2.length=0:list2.splice(i2,1))}emit(ev,code,signal){if(this.emitted[ev])return!1;
this.emitted[ev]=!0;let ret=!1;for(let fn of this.listeners[ev])ret=fn(code,signal)===!0||ret;return ev==="exit"&&(ret=this.
emit("afterExit",code,signal)||ret),ret}},SignalExitBase=class{},signalExitWrap=handler=>({onExit(cb,opts){return handler.
onExit(cb,opts)},load(){return handler.load()},unload(){return handler.unload()}}),SignalExitFallback=class extends SignalExitBase{onExit(){
return()=>{}}load(){}unload(){}},SignalExit=class extends SignalExitBase{#hupSig=process3.platform==="win32"?"SIGINT":"S\
IGHUP";#emitter=new Emitter;#process;#originalProcessEmit;#originalProcessReallyExit;#sigListeners={};#loaded=!1;constructor(process4){
super(),this.#process=process4,this.#sigListeners={};for(let sig of signals)this.#sigListeners[sig]=()=>{let listeners=this.#process.
listeners(sig),{count}=this.#emitter,p=process4;if(typeof p.__signal_exit_emitter__=="object"&&typeof p.__signal_exit_emitter__.
count=="number"&&(count+=p.__signal_exit_emitter__.count),listeners.length===count){this.unload();let ret=this.#emitter.
emit("exit",null,sig),s=sig==="SIGHUP"?this.#hupSig:sig;ret||process4.kill(process4.pid,s)}};this.#originalProcessReallyExit=
process4.reallyExit,this.#originalProcessEmit=process4.emit}onExit(cb,opts){if(!processOk(this.#process))return()=>{};this.#loaded===
!1&&this.load();let ev=opts?.alwaysLast?"afterExit":"exit";return this.#emitter.on(ev,cb),()=>{this.#emitter.removeListener(
ev,cb),this.#emitter.listeners.exit.length===0&&this.#emitter.listeners.afterExit.length===0&&this.unload()}}load(){if(!this.#loaded){
this.#loaded=!0,this.#emitter.count+=1;for(let sig of signals)try{let fn=this.#sigListeners[sig];fn&&this.#process.on(sig,
fn)}catch{}this.#process.emit=(ev,...a)=>this.#processEmit(ev,...a),this.#process.reallyExit=code=>this.#processReallyExit(
code)}}unload(){this.#loaded&&(this.#loaded=!1,signals.forEach(sig=>{let listener=this.#sigListeners[sig];if(!listener)throw new Error(
"Listener not defined for signal: "+sig);try{this.#process.removeListener(sig,listener)}catch{}}),this.#process.emit=this.#originalProcessEmit,
this.#process.reallyExit=this.#originalProcessReallyExit,this.#emitter.count-=1)}#processReallyExit(code){return processOk(
this.#process)?(this.#process.exitCode=code||0,this.#emitter.emit("exit",this.#process.exitCode,null),this.#originalProcessReallyExit.
call(this.#process,this.#process.exitCode)):0}#processEmit(ev,...args){let og=this.#originalProcessEmit;if(ev==="exit"&&
processOk(this.#process)){typeof args[0]=="number"&&(this.#process.exitCode=args[0]);let ret=og.call(this.#process,ev,...args);
return this.#emitter.emit("exit",this.#process.exitCode,null),ret}else return og.call(this.#process,ev,...args)}},process3=
globalThis.process,{onExit,load,unload}=signalExitWrap(processOk(process3)?new SignalExit(process3):new SignalExitFallback)}});var cursorShow,cursorUp,cursorDown,cursorTo,eraseLine,eraseLines,init_esm4=__esm({"../../node_modules/.pnpm/@inquirer+an\
si@1.0.2/node_modules/@inquirer/ansi/dist/esm/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();cursorShow="\x1B[?\
25h",cursorUp=(rows=1)=>rows>0?`\x1B[${rows}A`:"",cursorDown=(rows=1)=>rows>0?`\x1B[${rows}B`:"",cursorTo=(x2,y)=>typeof y==
"number"&&!Number.isNaN(y)?`\x1B[${y+1};${x2+1}H`:`\x1B[${x2+1}G`,eraseLine="\x1B[2K",eraseLines=lines=>lines>0?(eraseLine+
cursorUp(1)).repeat(lines-1)+eraseLine+"\x1B[G":""}});import{stripVTControlCharacters as stripVTControlCharacters2}from"node:util";var height,lastLine,ScreenManager,init_screen_manager=__esm(
{"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/core/dist/esm/lib/screen-ma\
nager.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_utils();init_esm4();height=content=>content.split(`
`).length,lastLine=content=>content.split(`
`).pop()??"",ScreenManager=class{height=0;extraLinesUnderPrompt=0;cursorPos;rl;constructor(rl){this.rl=rl,this.cursorPos=
rl.getCursorPos()}write(content){this.rl.output.unmute(),this.rl.output.write(content),this.rl.output.mute()}render(content,bottomContent=""){
let promptLine=lastLine(content),rawPromptLine=stripVTControlCharacters2(promptLine),prompt2=rawPromptLine;this.rl.line.
length>0&&(prompt2=prompt2.slice(0,-this.rl.line.length)),this.rl.setPrompt(prompt2),this.cursorPos=this.rl.getCursorPos();
let width=readlineWidth();content=breakLines(content,width),bottomContent=breakLines(bottomContent,width),rawPromptLine.
length%width===0&&(content+=`
`);let output=content+(bottomContent?`
`+bottomContent:""),bottomContentHeight=Math.floor(rawPromptLine.length/width)-this.cursorPos.rows+(bottomContent?height(
bottomContent):0);bottomContentHeight>0&&(output+=cursorUp(bottomContentHeight)),output+=cursorTo(this.cursorPos.cols),this.
write(cursorDown(this.extraLinesUnderPrompt)+eraseLines(this.height)+output),this.extraLinesUnderPrompt=bottomContentHeight,
this.height=height(output)}checkCursorPos(){let cursorPos=this.rl.getCursorPos();cursorPos.cols!==this.cursorPos.cols&&(this.
write(cursorTo(cursorPos.cols)),this.cursorPos=cursorPos)}done({clearContent}){this.rl.setPrompt("");let output=cursorDown(
this.extraLinesUnderPrompt);output+=clearContent?eraseLines(this.height):`
`,output+=cursorShow,this.write(output),this.rl.close()}}}});var PromisePolyfill,init_promise_polyfill=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/no\
de_modules/@inquirer/core/dist/esm/lib/promise-polyfill.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();PromisePolyfill=
class extends Promise{static withResolver(){let resolve8,reject;return{promise:new Promise((res,rej)=>{resolve8=res,reject=
rej}),resolve:resolve8,reject}}}}});import*as readline2 from"node:readline";import{AsyncResource as AsyncResource3}from"node:async_hooks";function getCallSites(){
let _prepareStackTrace=Error.prepareStackTrace,result=[];try{Error.prepareStackTrace=(_,callSites)=>{let callSitesWithoutCurrent=callSites.
slice(1);return result=callSitesWithoutCurrent,callSitesWithoutCurrent},new Error().stack}catch{return result}return Error.
prepareStackTrace=_prepareStackTrace,result}function createPrompt(view){let callSites=getCallSites();return(config2,context={})=>{
let{input=process.stdin,signal}=context,cleanups=new Set,output=new import_mute_stream.default;output.pipe(context.output??
process.stdout);let rl=readline2.createInterface({terminal:!0,input,output}),screen2=new ScreenManager(rl),{promise,resolve:resolve8,
reject}=PromisePolyfill.withResolver(),cancel=()=>reject(new CancelPromptError);if(signal){let abort=()=>reject(new AbortPromptError(
{cause:signal.reason}));if(signal.aborted)return abort(),Object.assign(promise,{cancel});signal.addEventListener("abort",
abort),cleanups.add(()=>signal.removeEventListener("abort",abort))}cleanups.add(onExit((code,signal2)=>{reject(new ExitPromptError(
`User force closed the prompt with ${code} ${signal2}`))}));let sigint=()=>reject(new ExitPromptError("User force closed\
 the prompt with SIGINT"));rl.on("SIGINT",sigint),cleanups.add(()=>rl.removeListener("SIGINT",sigint));let checkCursorPos=()=>screen2.
checkCursorPos();return rl.input.on("keypress",checkCursorPos),cleanups.add(()=>rl.input.removeListener("keypress",checkCursorPos)),
withHooks(rl,cycle=>{let hooksCleanup=AsyncResource3.bind(()=>effectScheduler.clearAll());return rl.on("close",hooksCleanup),
cleanups.add(()=>rl.removeListener("close",hooksCleanup)),cycle(()=>{try{let nextView=view(config2,value=>{setImmediate(
()=>resolve8(value))});if(nextView===void 0){let callerFilename=callSites[1]?.getFileName();throw new Error(`Prompt func\
tions must return a string.
    at ${callerFilename}`)}let[content,bottomContent]=typeof nextView=="string"?[nextView]:nextView;screen2.render(content,
bottomContent),effectScheduler.run()}catch(error2){reject(error2)}}),Object.assign(promise.then(answer2=>(effectScheduler.
clearAll(),answer2),error2=>{throw effectScheduler.clearAll(),error2}).finally(()=>{cleanups.forEach(cleanup=>cleanup()),
screen2.done({clearContent:!!context.clearPromptOnDone}),output.end()}).then(()=>promise),{cancel})})}}var import_mute_stream,
init_create_prompt=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/co\
re/dist/esm/lib/create-prompt.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();import_mute_stream=__toESM(require_lib(),1);
init_mjs();init_screen_manager();init_promise_polyfill();init_hook_engine();init_errors2()}});var init_Separator=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/co\
re/dist/esm/lib/Separator.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_esm3()}});var init_esm5=__esm({"../../node_modules/.pnpm/@inquirer+core@10.3.2_@types+node@20.19.43/node_modules/@inquirer/core/di\
st/esm/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_key();init_errors2();init_use_prefix();init_use_state();
init_use_effect();init_use_memo();init_use_ref();init_use_keypress();init_make_theme();init_use_pagination();init_create_prompt();
init_Separator()}});function isFullwidthCodePoint2(codePoint){return Number.isInteger(codePoint)?isFullwidth(codePoint)||isWide(codePoint):!1}
var init_is_fullwidth_code_point2=__esm({"../../node_modules/.pnpm/is-fullwidth-code-point@5.1.0/node_modules/is-fullwid\
th-code-point/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_get_east_asian_width()}});function isSgrParameterCharacter(codePoint){return codePoint>=CODE_POINT_0&&codePoint<=CODE_POINT_9||codePoint===CODE_POINT_SEMICOLON||
codePoint===CODE_POINT_COLON}function isCsiParameterCharacter(codePoint){return codePoint>=CODE_POINT_CSI_PARAMETER_START&&
codePoint<=CODE_POINT_CSI_PARAMETER_END}function isCsiIntermediateCharacter(codePoint){return codePoint>=CODE_POINT_CSI_INTERMEDIATE_START&&
codePoint<=CODE_POINT_CSI_INTERMEDIATE_END}function isCsiFinalCharacter(codePoint){return codePoint>=CODE_POINT_CSI_FINAL_START&&
codePoint<=CODE_POINT_CSI_FINAL_END}function isRegionalIndicatorCodePoint(codePoint){return codePoint>=REGIONAL_INDICATOR_SYMBOL_LETTER_A&&
codePoint<=REGIONAL_INDICATOR_SYMBOL_LETTER_Z}function createControlParseResult(code,endIndex){return{token:{type:"contr\
ol",code},endIndex}}function isEmojiStyleGrapheme(grapheme){if(EMOJI_PRESENTATION_GRAPHEME_REGEX.test(grapheme))return!0;
for(let character of grapheme){let codePoint=character.codePointAt(0);if(codePoint===VARIATION_SELECTOR_16_CODE_POINT||codePoint===
COMBINING_ENCLOSING_KEYCAP_CODE_POINT)return!0}return!1}function getGraphemeWidth(grapheme){let regionalIndicatorCount=0;
for(let character of grapheme){let codePoint=character.codePointAt(0);if(isFullwidthCodePoint2(codePoint))return 2;isRegionalIndicatorCodePoint(
codePoint)&&regionalIndicatorCount++}return regionalIndicatorCount>=1||isEmojiStyleGrapheme(grapheme)?2:1}function getSgrPrefix(code){
return code.startsWith("\x9B")?"\x9B":`${ESCAPE}${ANSI_CSI}`}function createSgrCode(prefix,values){return`${prefix}${values.
join(";")}${ANSI_SGR_TERMINATOR}`}function getSgrFragments(code){let fragments=[],sgrPrefix=getSgrPrefix(code),parameterString;
if(code.startsWith(`${ESCAPE}${ANSI_CSI}`))parameterString=code.slice(2,-1);else if(code.startsWith("\x9B"))parameterString=
code.slice(1,-1);else return fragments;let rawCodes=parameterString.length===0?[String(SGR_RESET_CODE)]:parameterString.
split(";"),index=0;for(;index<rawCodes.length;){let codeNumber=Number.parseInt(rawCodes[index],10);if(Number.isNaN(codeNumber)){
index++;continue}if(codeNumber===SGR_RESET_CODE){fragments.push({type:"reset"}),index++;continue}if(codeNumber===SGR_EXTENDED_FOREGROUND_CODE||
codeNumber===SGR_EXTENDED_BACKGROUND_CODE){let colorType=Number.parseInt(rawCodes[index+1],10);if(colorType===SGR_COLOR_TYPE_ANSI_256&&
index+SGR_ANSI_256_LAST_PARAMETER_OFFSET<rawCodes.length){let openCode3=createSgrCode(sgrPrefix,rawCodes.slice(index,index+
SGR_ANSI_256_FRAGMENT_LENGTH));fragments.push({type:"start",code:openCode3,endCode:ansi_styles_default.color.ansi(codeNumber===
SGR_EXTENDED_FOREGROUND_CODE?SGR_DEFAULT_FOREGROUND_CODE:SGR_DEFAULT_BACKGROUND_CODE)}),index+=SGR_ANSI_256_FRAGMENT_LENGTH;
continue}if(colorType===SGR_COLOR_TYPE_TRUECOLOR&&index+SGR_TRUECOLOR_LAST_PARAMETER_OFFSET<rawCodes.length){let openCode3=createSgrCode(
sgrPrefix,rawCodes.slice(index,index+SGR_TRUECOLOR_FRAGMENT_LENGTH));fragments.push({type:"start",code:openCode3,endCode:ansi_styles_default.
color.ansi(codeNumber===SGR_EXTENDED_FOREGROUND_CODE?SGR_DEFAULT_FOREGROUND_CODE:SGR_DEFAULT_BACKGROUND_CODE)}),index+=SGR_TRUECOLOR_FRAGMENT_LENGTH;
continue}let openCode2=createSgrCode(sgrPrefix,[rawCodes[index]]);fragments.push({type:"start",code:openCode2,endCode:ansi_styles_default.
color.ansi(codeNumber===SGR_EXTENDED_FOREGROUND_CODE?SGR_DEFAULT_FOREGROUND_CODE:SGR_DEFAULT_BACKGROUND_CODE)}),index++;
continue}if(endCodeNumbers.has(codeNumber)){fragments.push({type:"end",endCode:ansi_styles_default.color.ansi(codeNumber)}),
index++;continue}let mappedEndCode=ansi_styles_default.codes.get(codeNumber);if(mappedEndCode!==void 0){let openCode2=createSgrCode(
sgrPrefix,[rawCodes[index]]);fragments.push({type:"start",code:openCode2,endCode:ansi_styles_default.color.ansi(mappedEndCode)}),
index++;continue}let openCode=createSgrCode(sgrPrefix,[rawCodes[index]]);fragments.push({type:"start",code:openCode,endCode:ansi_styles_default.
reset.open}),index++}return fragments.length===0&&fragments.push({type:"reset"}),fragments}function parseCsiCode(string3,index){
let escapeCodePoint=string3.codePointAt(index),sequenceStartIndex;if(escapeCodePoint===ESCAPE_CODE_POINT){if(string3[index+
1]!==ANSI_CSI)return;sequenceStartIndex=index+2}else if(escapeCodePoint===C1_CSI_CODE_POINT)sequenceStartIndex=index+1;else
return;let hasCanonicalSgrParameters=!0;for(let sequenceIndex=sequenceStartIndex;sequenceIndex<string3.length;sequenceIndex++){
let codePoint=string3.codePointAt(sequenceIndex);if(isCsiFinalCharacter(codePoint)){let code=string3.slice(index,sequenceIndex+
1);return string3[sequenceIndex]!==ANSI_SGR_TERMINATOR||!hasCanonicalSgrParameters?createControlParseResult(code,sequenceIndex+
1):{token:{type:"sgr",code,fragments:getSgrFragments(code)},endIndex:sequenceIndex+1}}if(isCsiParameterCharacter(codePoint)){
isSgrParameterCharacter(codePoint)||(hasCanonicalSgrParameters=!1);continue}if(isCsiIntermediateCharacter(codePoint)){hasCanonicalSgrParameters=
!1;continue}let endIndex=sequenceIndex;return createControlParseResult(string3.slice(index,endIndex),endIndex)}return createControlParseResult(
string3.slice(index),string3.length)}function parseHyperlinkCode(string3,index){let hyperlinkPrefix,hyperlinkClose,codePoint=string3.
codePointAt(index);if(codePoint===ESCAPE_CODE_POINT&&string3.startsWith(ANSI_HYPERLINK_ESC_PREFIX,index))hyperlinkPrefix=
ANSI_HYPERLINK_ESC_PREFIX,hyperlinkClose=ANSI_HYPERLINK_ESC_CLOSE;else if(codePoint===C1_OSC_CODE_POINT&&string3.startsWith(
ANSI_HYPERLINK_C1_PREFIX,index))hyperlinkPrefix=ANSI_HYPERLINK_C1_PREFIX,hyperlinkClose=ANSI_HYPERLINK_C1_CLOSE;else return;
let uriStart=string3.indexOf(";",index+hyperlinkPrefix.length);if(uriStart===-1)return createControlParseResult(string3.
slice(index),string3.length);for(let sequenceIndex=uriStart+1;sequenceIndex<string3.length;sequenceIndex++){let character=string3[sequenceIndex];
if(character===ANSI_BELL){let code=string3.slice(index,sequenceIndex+1),action=sequenceIndex===uriStart+1?"close":"open";
return{token:{type:"hyperlink",code,action,closePrefix:hyperlinkClose,terminator:ANSI_BELL},endIndex:sequenceIndex+1}}if(character===
ESCAPE&&string3[sequenceIndex+1]===ANSI_OSC_TERMINATOR){let code=string3.slice(index,sequenceIndex+2),action=sequenceIndex===
uriStart+1?"close":"open";return{token:{type:"hyperlink",code,action,closePrefix:hyperlinkClose,terminator:ANSI_STRING_TERMINATOR},
endIndex:sequenceIndex+2}}if(character===C1_STRING_TERMINATOR){let code=string3.slice(index,sequenceIndex+1),action=sequenceIndex===
uriStart+1?"close":"open";return{token:{type:"hyperlink",code,action,closePrefix:hyperlinkClose,terminator:C1_STRING_TERMINATOR},
endIndex:sequenceIndex+1}}}return createControlParseResult(string3.slice(index),string3.length)}function parseControlStringCode(string3,index){
let codePoint=string3.codePointAt(index),sequenceStartIndex,supportsBellTerminator=!1;switch(codePoint){case ESCAPE_CODE_POINT:{
switch(string3[index+1]){case ANSI_OSC:{sequenceStartIndex=index+2,supportsBellTerminator=!0;break}case ANSI_DCS:case ANSI_SOS:case ANSI_PM:case ANSI_APC:{
sequenceStartIndex=index+2;break}case ANSI_OSC_TERMINATOR:return createControlParseResult(ANSI_STRING_TERMINATOR,index+2);default:
return}break}case C1_OSC_CODE_POINT:{sequenceStartIndex=index+1,supportsBellTerminator=!0;break}case C1_DCS_CODE_POINT:case C1_SOS_CODE_POINT:case C1_PM_CODE_POINT:case C1_APC_CODE_POINT:{
sequenceStartIndex=index+1;break}case C1_ST_CODE_POINT:return createControlParseResult(C1_STRING_TERMINATOR,index+1);default:
return}for(let sequenceIndex=sequenceStartIndex;sequenceIndex<string3.length;sequenceIndex++){if(supportsBellTerminator&&
string3[sequenceIndex]===ANSI_BELL)return createControlParseResult(string3.slice(index,sequenceIndex+1),sequenceIndex+1);
if(string3[sequenceIndex]===ESCAPE&&string3[sequenceIndex+1]===ANSI_OSC_TERMINATOR)return createControlParseResult(string3.
slice(index,sequenceIndex+2),sequenceIndex+2);if(string3[sequenceIndex]===C1_STRING_TERMINATOR)return createControlParseResult(
string3.slice(index,sequenceIndex+1),sequenceIndex+1)}return createControlParseResult(string3.slice(index),string3.length)}
function parseAnsiCode(string3,index){let codePoint=string3.codePointAt(index);if(codePoint===ESCAPE_CODE_POINT||codePoint===
C1_OSC_CODE_POINT){let hyperlinkCode=parseHyperlinkCode(string3,index);if(hyperlinkCode)return hyperlinkCode}let controlStringCode=parseControlStringCode(
string3,index);return controlStringCode||parseCsiCode(string3,index)}function appendTrailingAnsiTokens(string3,index,tokens){
for(;index<string3.length;){let nextCodePoint=string3.codePointAt(index);if(!ESCAPES2.has(nextCodePoint))break;let escapeCode=parseAnsiCode(
string3,index);if(!escapeCode)break;tokens.push(escapeCode.token),index=escapeCode.endIndex}return index}function parseCharacterTokenWithRawSegmentation(string3,index,graphemeSegments){
let segment=graphemeSegments.containing(index);if(!(!segment||segment.index!==index))return{token:{type:"character",value:segment.
segment,visibleWidth:getGraphemeWidth(segment.segment),isGraphemeContinuation:!1},endIndex:index+segment.segment.length}}
function collectVisibleCharacters(string3){let visibleCharacters=[],index=0;for(;index<string3.length;){let codePoint=string3.
codePointAt(index);if(ESCAPES2.has(codePoint)){let code=parseAnsiCode(string3,index);if(code){index=code.endIndex;continue}}
let value=String.fromCodePoint(codePoint);visibleCharacters.push({value,visibleWidth:1,isGraphemeContinuation:!1}),index+=
value.length}return visibleCharacters}function applyGraphemeMetadata(visibleCharacters){if(visibleCharacters.length===0)
return;let visibleString=visibleCharacters.map(({value})=>value).join(""),scalarOffsets=[],scalarOffset=0;for(let visibleCharacter of visibleCharacters)
scalarOffsets.push(scalarOffset),scalarOffset+=visibleCharacter.value.length;let scalarIndex=0;for(let segment of GRAPHEME_SEGMENTER.
segment(visibleString)){for(;scalarIndex<visibleCharacters.length&&scalarOffsets[scalarIndex]<segment.index;)scalarIndex++;
let graphemeIndex=scalarIndex,isFirstInGrapheme=!0;for(;graphemeIndex<visibleCharacters.length&&scalarOffsets[graphemeIndex]<
segment.index+segment.segment.length;)visibleCharacters[graphemeIndex].visibleWidth=isFirstInGrapheme?getGraphemeWidth(segment.
segment):0,visibleCharacters[graphemeIndex].isGraphemeContinuation=!isFirstInGrapheme,isFirstInGrapheme=!1,graphemeIndex++;
scalarIndex=graphemeIndex}}function tokenizeAnsiWithVisibleSegmentation(string3,{endCharacter=Number.POSITIVE_INFINITY}={}){
let tokens=[],visibleCharacters=collectVisibleCharacters(string3);applyGraphemeMetadata(visibleCharacters);let index=0,visibleCharacterIndex=0,
visibleCount=0;for(;index<string3.length;){let codePoint=string3.codePointAt(index);if(ESCAPES2.has(codePoint)){let code=parseAnsiCode(
string3,index);if(code){tokens.push(code.token),index=code.endIndex;continue}}let value=String.fromCodePoint(codePoint),
visibleCharacter=visibleCharacters[visibleCharacterIndex],visibleWidth=isFullwidthCodePoint2(codePoint)?2:value.length;visibleCharacter&&
(visibleWidth=visibleCharacter.visibleWidth);let token={type:"character",value,visibleWidth,isGraphemeContinuation:visibleCharacter?
visibleCharacter.isGraphemeContinuation:!1};if(tokens.push(token),index+=value.length,visibleCharacterIndex++,visibleCount+=
token.visibleWidth,visibleCount>=endCharacter){let nextVisibleCharacter=visibleCharacters[visibleCharacterIndex];if(!nextVisibleCharacter||
!nextVisibleCharacter.isGraphemeContinuation){index=appendTrailingAnsiTokens(string3,index,tokens);break}}}return tokens}
function areValuesInSameGrapheme(leftValue,rightValue){let pair=`${leftValue}${rightValue}`,splitIndex=leftValue.length;
for(let segment of GRAPHEME_SEGMENTER.segment(pair)){if(segment.index===splitIndex)return!1;if(segment.index>splitIndex)
return!0}return!0}function hasAnsiSplitContinuationAhead(string3,startIndex,previousVisibleValue,graphemeSegments){if(!previousVisibleValue)
return!1;let index=startIndex,hasAnsiCode=!1;for(;index<string3.length;){let codePoint=string3.codePointAt(index);if(ESCAPES2.
has(codePoint)){let code=parseAnsiCode(string3,index);if(code){hasAnsiCode=!0,index=code.endIndex;continue}}if(!hasAnsiCode)
return!1;let characterToken=parseCharacterTokenWithRawSegmentation(string3,index,graphemeSegments);return characterToken?
areValuesInSameGrapheme(previousVisibleValue,characterToken.token.value):!0}return!1}function tokenizeAnsi(string3,{endCharacter=Number.
POSITIVE_INFINITY}={}){let tokens=[],graphemeSegments=GRAPHEME_SEGMENTER.segment(string3),index=0,visibleCount=0,previousVisibleValue,
hasAnsiSinceLastVisible=!1;for(;index<string3.length;){let codePoint=string3.codePointAt(index);if(ESCAPES2.has(codePoint)){
let code=parseAnsiCode(string3,index);if(code){tokens.push(code.token),index=code.endIndex,hasAnsiSinceLastVisible=!0;continue}}
let characterToken=parseCharacterTokenWithRawSegmentation(string3,index,graphemeSegments);if(!characterToken)return tokenizeAnsiWithVisibleSegmentation(
string3,{endCharacter});if(hasAnsiSinceLastVisible&&previousVisibleValue&&areValuesInSameGrapheme(previousVisibleValue,characterToken.
token.value))return tokenizeAnsiWithVisibleSegmentation(string3,{endCharacter});if(tokens.push(characterToken.token),index=
characterToken.endIndex,visibleCount+=characterToken.token.visibleWidth,hasAnsiSinceLastVisible=!1,previousVisibleValue=
characterToken.token.value,visibleCount>=endCharacter){if(hasAnsiSplitContinuationAhead(string3,index,previousVisibleValue,
graphemeSegments))return tokenizeAnsiWithVisibleSegmentation(string3,{endCharacter});index=appendTrailingAnsiTokens(string3,
index,tokens);break}}return tokens}var ESCAPE_CODE_POINT,C1_DCS_CODE_POINT,C1_SOS_CODE_POINT,C1_CSI_CODE_POINT,C1_ST_CODE_POINT,
C1_OSC_CODE_POINT,C1_PM_CODE_POINT,C1_APC_CODE_POINT,ESCAPES2,ESCAPE,ANSI_BELL,ANSI_CSI,ANSI_OSC,ANSI_DCS,ANSI_SOS,ANSI_PM,
ANSI_APC,ANSI_SGR_TERMINATOR,ANSI_OSC_TERMINATOR,ANSI_STRING_TERMINATOR,C1_OSC,C1_STRING_TERMINATOR,ANSI_HYPERLINK_ESC_PREFIX,
ANSI_HYPERLINK_C1_PREFIX,ANSI_HYPERLINK_ESC_CLOSE,ANSI_HYPERLINK_C1_CLOSE,CODE_POINT_0,CODE_POINT_9,CODE_POINT_SEMICOLON,
CODE_POINT_COLON,CODE_POINT_CSI_PARAMETER_START,CODE_POINT_CSI_PARAMETER_END,CODE_POINT_CSI_INTERMEDIATE_START,CODE_POINT_CSI_INTERMEDIATE_END,
CODE_POINT_CSI_FINAL_START,CODE_POINT_CSI_FINAL_END,REGIONAL_INDICATOR_SYMBOL_LETTER_A,REGIONAL_INDICATOR_SYMBOL_LETTER_Z,
SGR_RESET_CODE,SGR_EXTENDED_FOREGROUND_CODE,SGR_DEFAULT_FOREGROUND_CODE,SGR_EXTENDED_BACKGROUND_CODE,SGR_DEFAULT_BACKGROUND_CODE,
SGR_COLOR_TYPE_ANSI_256,SGR_COLOR_TYPE_TRUECOLOR,SGR_ANSI_256_FRAGMENT_LENGTH,SGR_TRUECOLOR_FRAGMENT_LENGTH,SGR_ANSI_256_LAST_PARAMETER_OFFSET,
SGR_TRUECOLOR_LAST_PARAMETER_OFFSET,VARIATION_SELECTOR_16_CODE_POINT,COMBINING_ENCLOSING_KEYCAP_CODE_POINT,EMOJI_PRESENTATION_GRAPHEME_REGEX,
GRAPHEME_SEGMENTER,endCodeNumbers,init_tokenize_ansi=__esm({"../../node_modules/.pnpm/slice-ansi@8.0.0/node_modules/slic\
e-ansi/tokenize-ansi.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_ansi_styles();init_is_fullwidth_code_point2();
ESCAPE_CODE_POINT=27,C1_DCS_CODE_POINT=144,C1_SOS_CODE_POINT=152,C1_CSI_CODE_POINT=155,C1_ST_CODE_POINT=156,C1_OSC_CODE_POINT=
157,C1_PM_CODE_POINT=158,C1_APC_CODE_POINT=159,ESCAPES2=new Set([ESCAPE_CODE_POINT,C1_DCS_CODE_POINT,C1_SOS_CODE_POINT,C1_CSI_CODE_POINT,
C1_ST_CODE_POINT,C1_OSC_CODE_POINT,C1_PM_CODE_POINT,C1_APC_CODE_POINT]),ESCAPE="\x1B",ANSI_BELL="\x07",ANSI_CSI="[",ANSI_OSC=
"]",ANSI_DCS="P",ANSI_SOS="X",ANSI_PM="^",ANSI_APC="_",ANSI_SGR_TERMINATOR="m",ANSI_OSC_TERMINATOR="\\",ANSI_STRING_TERMINATOR=
`${ESCAPE}${ANSI_OSC_TERMINATOR}`,C1_OSC="\x9D",C1_STRING_TERMINATOR="\x9C",ANSI_HYPERLINK_ESC_PREFIX=`${ESCAPE}${ANSI_OSC}\
8;`,ANSI_HYPERLINK_C1_PREFIX=`${C1_OSC}8;`,ANSI_HYPERLINK_ESC_CLOSE=`${ANSI_HYPERLINK_ESC_PREFIX};`,ANSI_HYPERLINK_C1_CLOSE=
`${ANSI_HYPERLINK_C1_PREFIX};`,CODE_POINT_0="0".codePointAt(0),CODE_POINT_9="9".codePointAt(0),CODE_POINT_SEMICOLON=";".
codePointAt(0),CODE_POINT_COLON=":".codePointAt(0),CODE_POINT_CSI_PARAMETER_START="0".codePointAt(0),CODE_POINT_CSI_PARAMETER_END=
"?".codePointAt(0),CODE_POINT_CSI_INTERMEDIATE_START=" ".codePointAt(0),CODE_POINT_CSI_INTERMEDIATE_END="/".codePointAt(
0),CODE_POINT_CSI_FINAL_START="@".codePointAt(0),CODE_POINT_CSI_FINAL_END="~".codePointAt(0),REGIONAL_INDICATOR_SYMBOL_LETTER_A=
127462,REGIONAL_INDICATOR_SYMBOL_LETTER_Z=127487,SGR_RESET_CODE=0,SGR_EXTENDED_FOREGROUND_CODE=38,SGR_DEFAULT_FOREGROUND_CODE=
39,SGR_EXTENDED_BACKGROUND_CODE=48,SGR_DEFAULT_BACKGROUND_CODE=49,SGR_COLOR_TYPE_ANSI_256=5,SGR_COLOR_TYPE_TRUECOLOR=2,SGR_ANSI_256_FRAGMENT_LENGTH=
3,SGR_TRUECOLOR_FRAGMENT_LENGTH=5,SGR_ANSI_256_LAST_PARAMETER_OFFSET=2,SGR_TRUECOLOR_LAST_PARAMETER_OFFSET=4,VARIATION_SELECTOR_16_CODE_POINT=
65039,COMBINING_ENCLOSING_KEYCAP_CODE_POINT=8419,EMOJI_PRESENTATION_GRAPHEME_REGEX=new RegExp("\\p{Emoji_Presentation}",
"u"),GRAPHEME_SEGMENTER=new Intl.Segmenter(void 0,{granularity:"grapheme"}),endCodeNumbers=new Set;for(let[,end2]of ansi_styles_default.
codes)endCodeNumbers.add(end2)}});var slice_ansi_exports={};__export(slice_ansi_exports,{default:()=>sliceAnsi2});function applySgrFragments(activeStyles,fragments){
for(let fragment of fragments)switch(fragment.type){case"reset":{activeStyles.clear();break}case"end":{activeStyles.delete(
fragment.endCode);break}case"start":{activeStyles.delete(fragment.endCode),activeStyles.set(fragment.endCode,fragment.code);
break}default:break}return activeStyles}function undoAnsiCodes(activeStyles){return[...activeStyles.keys()].reverse().join(
"")}function closeHyperlink(hyperlinkToken){return`${hyperlinkToken.closePrefix}${hyperlinkToken.terminator}`}function shouldIncludeSgrAfterEnd(token,activeStyles){
let hasStartFragment=!1,hasClosingEffect=!1;for(let fragment of token.fragments){if(fragment.type==="start"){hasStartFragment=
!0;continue}if(fragment.type==="reset"&&activeStyles.size>0){hasClosingEffect=!0;continue}fragment.type==="end"&&activeStyles.
has(fragment.endCode)&&(hasClosingEffect=!0)}return hasClosingEffect&&!hasStartFragment}function applySgrToken({token,isPastEnd,
activeStyles,returnValue,include,activeHyperlink,position}){return isPastEnd&&!shouldIncludeSgrAfterEnd(token,activeStyles)?
{activeStyles,activeHyperlink,position,returnValue,include}:(activeStyles=applySgrFragments(activeStyles,token.fragments),
include&&(returnValue+=token.code),{activeStyles,activeHyperlink,position,returnValue,include})}function applyHyperlinkToken({
token,isPastEnd,activeStyles,activeHyperlink,position,returnValue,include}){return isPastEnd&&(token.action!=="close"||!activeHyperlink)?
{activeStyles,activeHyperlink,position,returnValue,include}:(token.action==="open"?activeHyperlink=token:token.action===
"close"&&(activeHyperlink=void 0),include&&(returnValue+=token.code),{activeStyles,activeHyperlink,position,returnValue,
include})}function applyControlToken({token,isPastEnd,activeStyles,activeHyperlink,position,returnValue,include}){return!isPastEnd&&
include&&(returnValue+=token.code),{activeStyles,activeHyperlink,position,returnValue,include}}function applyCharacterToken({
token,start:start2,activeStyles,activeHyperlink,position,returnValue,include}){return!include&&position>=start2&&!token.
isGraphemeContinuation&&(include=!0,returnValue=[...activeStyles.values()].join(""),activeHyperlink&&(returnValue+=activeHyperlink.
code)),include&&(returnValue+=token.value),position+=token.visibleWidth,{activeStyles,activeHyperlink,position,returnValue,
include}}function applyToken(parameters){let tokenHandler=tokenHandlers[parameters.token.type];if(!tokenHandler){let{activeStyles,
activeHyperlink,position,returnValue,include}=parameters;return{activeStyles,activeHyperlink,position,returnValue,include}}
return tokenHandler(parameters)}function createHasContinuationAheadMap(tokens){let hasContinuationAhead=Array.from({length:tokens.
length},()=>!1),nextCharacterIsContinuation=!1;for(let tokenIndex=tokens.length-1;tokenIndex>=0;tokenIndex--){let token=tokens[tokenIndex];
hasContinuationAhead[tokenIndex]=nextCharacterIsContinuation,token.type==="character"&&(nextCharacterIsContinuation=!!token.
isGraphemeContinuation)}return hasContinuationAhead}function sliceAnsi2(string3,start2,end2){let tokens=tokenizeAnsi(string3,
{endCharacter:end2}),hasContinuationAhead=createHasContinuationAheadMap(tokens),activeStyles=new Map,activeHyperlink,position=0,
returnValue="",include=!1;for(let[tokenIndex,token]of tokens.entries()){let isPastEnd=end2!==void 0&&position>=end2;if(isPastEnd&&
token.type!=="character"&&hasContinuationAhead[tokenIndex]&&(isPastEnd=!1),isPastEnd&&token.type==="character"&&!token.isGraphemeContinuation)
break;({activeStyles,activeHyperlink,position,returnValue,include}=applyToken({token,isPastEnd,start:start2,activeStyles,
activeHyperlink,position,returnValue,include}))}return include?(activeHyperlink&&(returnValue+=closeHyperlink(activeHyperlink)),
returnValue+=undoAnsiCodes(activeStyles),returnValue):""}var tokenHandlers,init_slice_ansi2=__esm({"../../node_modules/.\
pnpm/slice-ansi@8.0.0/node_modules/slice-ansi/index.js"(){init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_tokenize_ansi();
tokenHandlers={sgr:applySgrToken,hyperlink:applyHyperlinkToken,control:applyControlToken,character:applyCharacterToken}}});var picker_exports={};__export(picker_exports,{pickAgent:()=>pickAgent});import{emitKeypressEvents}from"node:readline";function isFound2(agent,search){
let{state,source,name:name10,branch,cwd,place}=agent,text5=[state??"idle",source,name10,branch,cwd&&shortFolder(cwd),place].
join(" ").toLowerCase();return search.toLowerCase().split(" ").every(word2=>text5.includes(word2))}function useAgents(isWanted){
let[agents,setAgents]=useState();return useEffect(()=>{let timer,latest=0,following=followAgents(()=>plan(GATHER_MS));function plan(ms){
clearTimeout(timer),timer=setTimeout(read2,ms)}async function read2(){let turn=++latest,described=await describeAgents(seenLast(
following.agents().filter(isWanted)));turn===latest&&(setAgents(described),plan(PICKER_MS))}read2();let redraw=()=>plan(
0);return process.stdout.on("resize",redraw),()=>{latest+=1,clearTimeout(timer),following.stop(),process.stdout.off("res\
ize",redraw)}},[]),agents}function usePreview(agent){let[preview,setPreview]=useState({id:"",lines:[]});return useEffect(
()=>{let isCurrent=!0;return(async()=>{let captured=agent?await capturePane(agent):[],{default:sliceAnsi3}=await Promise.resolve().then(()=>(init_slice_ansi2(),slice_ansi_exports)),
lines=captured.map(line=>line.replace(NOT_COLOUR,"")).filter(line=>line.trim()),width=(process.stdout.columns||80)-2;isCurrent&&
agent&&setPreview({id:agent.id,lines:lines.map(line=>sliceAnsi3(line,0,width))})})(),()=>{isCurrent=!1}},[agent]),preview.
id===agent?.id?preview.lines:[]}function draw(agents,index,preview,isNumbered){let[columns,rows]=[(process.stdout.columns||
80)-1,(process.stdout.rows||24)-1],share=agents[index]?.socket&&rows>=2*MIN_PREVIEW?Math.ceil(rows/2):rows,room=Math.max(
1,share-(agents.length<share?1:2)),first=Math.max(0,index-room+1),shown=agents.slice(first,first+room),[heading,...table2]=tableOf(
shown,columns-MARGIN),lines=table2.map((line,row)=>{let number3=isNumbered&&first+row<9?`${first+row+1}`:" ";return first+
row===index?paint.bold(`> ${number3} ${line}`):`  ${paint.dim(number3)} ${line}`});shown.length<agents.length&&lines.push(
paint.dim(`    and ${agents.length-shown.length} more`));let left=rows-lines.length-2,pane=left>0?preview.slice(-left).map(
line=>`${line}\x1B[m`):[],rule=pane.length>0?[paint.dim("\u2500".repeat(columns))]:[];return[" ".repeat(MARGIN)+heading,
...lines,...rule,...pane]}async function pickAgent(isWanted){emitKeypressEvents(process.stdin,{escapeCodeTimeout:ESCAPE_MS});
let leave=takeScreen(()=>{});try{return await prompt({isWanted},{clearPromptOnDone:!0})}catch(error2){if(error2 instanceof
ExitPromptError)return;throw error2}finally{leave()}}var HELP,SEARCH_HELP,MARGIN,MIN_PREVIEW,NOT_COLOUR,prompt,init_picker=__esm(
{"src/status/picker.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_esm5();init_print();
init_screen2();init_table();init_timing3();init_width();HELP="1-9 or Enter goes there, Up and Down choose, / searches, q\
 closes",SEARCH_HELP="Search (Esc ends it): ",MARGIN=4,MIN_PREVIEW=5,NOT_COLOUR=new RegExp("\\x1b\\][^\\x07\\x1b]*(?:\\x07|\\x\
1b\\\\)?|(?!\\x1b\\[[\\d;:]*m)\\p{Cc}","gu");prompt=createPrompt(({isWanted},done)=>{let all2=useAgents(isWanted),[search,
setSearch]=useState(),[chosen,setChosen]=useState(),agents=all2?.filter(agent=>isFound2(agent,search??""))??[],index=Math.
max(0,agents.findIndex(({id:id3})=>id3===chosen)),preview=usePreview(agents[index]);useEffect(()=>setChosen(agents[index]?.
id),[agents[index]?.id]),useKeypress((key,input)=>{let command3=search===void 0?input.line:"",step2=by=>setChosen(agents[index+
by]?.id??chosen),searchFor=text5=>{text5!==search&&setChosen(void 0),setSearch(text5),input.line!==(text5??"")&&(input.clearLine(
0),input.write(text5??""))};if(key.name==="up"||key.ctrl&&key.name==="p"||command3==="k")step2(-1);else if(key.name==="d\
own"||key.ctrl&&key.name==="n"||command3==="j")step2(1);else if(isEnterKey(key)||/^[1-9]$/.test(command3)){let agent=agents[isEnterKey(
key)?index:Number(command3)-1];if(agent)return done(agent)}else{if(key.name==="escape"||command3==="q")return search===void 0?
done(void 0):searchFor(void 0);if(command3||search!==void 0)return searchFor(command3==="/"?"":input.line)}searchFor(search)});
let top=search===void 0?paint.dim(shorten(HELP,(process.stdout.columns||80)-1)):SEARCH_HELP+search;if(!all2)return"";let isNoMatch=agents.
length===0&&all2.length>0;return[top,isNoMatch?"    No agent matches.":draw(agents,index,preview,search===void 0).join(`\

`)]})}});var pick_exports={};__export(pick_exports,{pick:()=>pick2});async function pickAndGo({client,...filters}){if(!process.stdin.
isTTY||!process.stdout.isTTY)throw new Error('pick needs a terminal. A script can use "dirigo jump".');let[from,{pickAgent:pickAgent2}]=await Promise.
all([fromOf(client),Promise.resolve().then(()=>(init_picker(),picker_exports))]),agent=await pickAgent2(one=>matches(filters,
one)),problem=agent&&await goTo(agent,from,console.error);if(problem)throw client!==void 0&&from&&await tellClient(from,
problem),new Error(problem)}function pick2(program11){let command3=program11.command("pick").description("Choose an agen\
t from the live list, and go to it.").addOption(clientOption());withFilters(command3).addHelpText("after",`
Example:
  dirigo pick`).action(pickAndGo)}var init_pick=__esm({"src/commands/pick.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src4();init_client();init_filters()}});var jump_exports={};__export(jump_exports,{jump:()=>jump2});async function jumpTo(id3,{client,...filters}){let from=await fromOf(
client),isNear=({socket})=>client===void 0||socket===from?.socket,agents=listAgents().filter(agent=>matches(filters,agent)),
named6=agents.find(agent=>agent.id===id3);if(id3!==void 0&&!named6)throw new Error(`no agent has the id "${plain(id3)}".\
 See "dirigo status --json".`);let problem=await(named6?goTo(named6,from,console.error):jump(agents.filter(isNear),from,
console.error));if(problem)throw new Error(problem)}function jump2(program11){let command3=program11.command("jump").description(
"Go to the next agent that needs you, in whichever pane, tab or window it is.").argument("[id]","go to this agent instea\
d").addOption(clientOption());withFilters(command3).addHelpText("after",`
It exits with 1, and says where to look, if it cannot go there.

Example:
  dirigo jump`).action(jumpTo)}var init_jump2=__esm({"src/commands/jump.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src4();init_client();init_filters()}});var seen_exports={};__export(seen_exports,{seen:()=>seen});function seen(program11){let command3=program11.command("seen").
description("Mark outcomes as seen, which takes them out of the counts.");withFilters(command3).addHelpText("after",`
Examples:
  dirigo seen
  dirigo seen --state completed --under ~/shop`).action(filters=>markSeen(listAgents().filter(agent=>matches(filters,agent))))}
var init_seen2=__esm({"src/commands/seen.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_filters()}});import{constants as constants6}from"node:os";function endAs({status:status2,signal,isForGroup}){signal&&(signal!=="SIGKI\
LL"&&process.on(signal,()=>{}).removeAllListeners(signal),process.kill(isForGroup?0:process.pid,signal)),process.exit(status2)}
var ENDING_SIGNALS,USER_SIGNALS,killedBy,signalOf,init_ending=__esm({"src/run/ending.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
ENDING_SIGNALS=["SIGHUP","SIGINT","SIGQUIT","SIGTERM"],USER_SIGNALS=["SIGUSR1","SIGUSR2"],killedBy=signal=>({status:128+
constants6.signals[signal],signal}),signalOf=status2=>Object.entries(constants6.signals).find(([,number3])=>128+number3===
status2)?.[0]}});import{spawnSync as spawnSync5}from"node:child_process";import{closeSync as closeSync3,constants as constants7,openSync as openSync3,
readSync as readSync2}from"node:fs";import{join as join43}from"node:path";function typeAhead(keys){let input=keys.subarray(
0,MAX_INPUT_BYTES);spawnSync5("perl",[PERL_SCRIPT,"type",`${TYPE}`],{env:env2,input,stdio:["pipe","ignore","ignore"]})}function readNow(fd2,limit){
let bytes=Buffer.allocUnsafe(limit),length=0;try{for(let read2=1;read2>0&&length<limit;length+=read2)read2=readSync2(fd2,
bytes,length,limit-length,null)}catch{}return bytes.subarray(0,length)}function takeInput(path){let fd2;try{fd2=openSync3(
path,constants7.O_RDONLY|constants7.O_NOCTTY|constants7.O_NONBLOCK)}catch{return Buffer.alloc(0)}let input=readNow(fd2,MAX_INPUT_BYTES);
return closeSync3(fd2),input}var GET_SIZE,SET_SIZE,TYPE,MAX_INPUT_BYTES,PERL_SCRIPT,env2,stty,copySize,init_terminal_calls=__esm(
{"src/run/terminal-calls.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();[GET_SIZE,SET_SIZE,
TYPE]=process.platform==="linux"?[21523,21524,21522]:[1074295912,2148037735,2147578994],MAX_INPUT_BYTES=4095,PERL_SCRIPT=
join43(SOURCE,"bin/run/terminal.pl"),env2={PATH:`/usr/bin:/bin:${process.env.PATH}`},stty=(fd2,...args)=>spawnSync5("stt\
y",args,{env:env2,stdio:[fd2,"pipe","ignore"],encoding:"utf8"}).stdout?.trim()??"",copySize=to=>spawnSync5("perl",[PERL_SCRIPT,
"copy-size",`${GET_SIZE}`,`${SET_SIZE}`],{env:env2,stdio:[0,to,"ignore"]}).status===0}});import{writeSync as writeSync2}from"node:fs";import{createRequire as createRequire3}from"node:module";import{setTimeout as sleep5}from"node:timers/promises";
import{ReadStream}from"node:tty";function openPty(addon){let{master,slave,pty:path}=addon.open(process.stdout.columns,process.
stdout.rows),onOutput=()=>{},typed=Promise.resolve(),output=new ReadStream(master).on("data",bytes=>onOutput(bytes)).on(
"error",()=>{});function flush(){onOutput(readNow(master,MAX_LAST_OUTPUT_BYTES))}return{path,flush,begin(settings5,typedAhead,show){
typedAhead.length>0&&(stty(slave,"-echo"),writeSome(master,typedAhead)),settings5&&stty(slave,settings5),flush(),onOutput=
show},type(bytes){typed=typed.then(()=>writeAll(master,bytes))},resize(){if(copySize(slave))return;let[columns,rows]=process.
stdout.getWindowSize();columns>0&&rows>0&&addon.resize(master,columns,rows)},end(){return flush(),output.pause(),onOutput=
()=>{},stty(slave,"-icanon"),takeInput(path)}}}function writeSome(fd2,bytes){try{return writeSync2(fd2,bytes)}catch(error2){
return error2.code==="EAGAIN"?0:bytes.length}}async function writeAll(fd2,bytes){for(let at=writeSome(fd2,bytes);at<bytes.
length;at+=writeSome(fd2,bytes.subarray(at)))await sleep5(2)}var MAX_LAST_OUTPUT_BYTES,loadAddon,init_pty2=__esm({"src/r\
un/pty.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_pty();init_terminal_calls();MAX_LAST_OUTPUT_BYTES=
1024*1024,loadAddon=()=>createRequire3(ptyOwner()??SCRIPT)(`${PTY}/requireBinary.js`).requireBinary("pty.node")}});import{fstatSync as fstatSync2,lstatSync as lstatSync10,readdirSync as readdirSync14}from"node:fs";function openDescriptors(){
return readdirSync14("/dev/fd").flatMap(name10=>{try{return Number(name10)>2?[[Number(name10),fstatSync2(Number(name10))]]:
[]}catch{return[]}})}function withInherited(streams,args){let all2=openDescriptors();function isInherited(fd2,stats){if(stats.
isCharacterDevice())return fd2<FIRST_OWN_DEVICE;if(!stats.isFIFO())return stats.isFile()||stats.isDirectory()||stats.isSocket();
if(args.some(word2=>new RegExp(`/fd/${fd2}\\b`).test(word2)))return!0;let isOtherEnd=([other,{ino}])=>ino===stats.ino&&modeOf9(
other)!==modeOf9(fd2);return process.platform==="linux"&&!all2.some(isOtherEnd)}let inherited=all2.filter(([fd2,stats])=>isInherited(
fd2,stats)).map(([fd2])=>fd2),length=Math.max(2,...inherited)+1;return Array.from({length},(_,fd2)=>streams[fd2]??(inherited.
includes(fd2)?fd2:"ignore"))}var FIRST_OWN_DEVICE,modeOf9,init_descriptors=__esm({"src/run/descriptors.ts"(){"use strict";
init_define_globalThis_DIRIGO_TOOL_VARIABLES();FIRST_OWN_DEVICE=10,modeOf9=fd2=>lstatSync10(`/dev/fd/${fd2}`).mode}});import{spawnSync as spawnSync6}from"node:child_process";import{existsSync as existsSync32}from"node:fs";import{join as join44}from"node:path";
function carry(pairs){let names=pairs.map((_,at)=>`DIRIGO_${at}`),variables=Object.fromEntries(names.map((name10,at)=>[name10,
pairs[at]]));return{names,variables,split:["-i","--",...names.map(name10=>`\${${name10}}`)].join(" ")}}function canCarry(){
let pairs=[`a.b=it's "one" \\ word, of some length`,"c="],{variables,split:split2}=carry(pairs),{stdout}=spawnSync6("/us\
r/bin/env",["-S",split2,"/usr/bin/env"],{env:variables,encoding:"utf8"});return stdout===`${pairs.join(`
`)}
`}function pathOf2(program11){try{return!program11.includes("/")&&findProgram(program11)||program11}catch{return program11}}
function parentsLimit(){let parent=processes.openFilesLimit(process.ppid);return parent?.hard===processes.openFilesLimit(
process.pid)?.hard?parent?.soft:void 0}function launchOf(command3,added={}){let[program11=""]=command3;if(!canLaunch(command3))
return;let{DIRIGO_OPEN_FILES,...env3}=process.env,pairs=pairsOf({...env3,...env3._&&{_:pathOf2(program11)},...added}),raw=isMangled(
command3)?processes.rawStrings():void 0,rawArguments=raw?.argv.slice(-command3.length),rawPair=pair=>raw?.env.find(bytes=>`${bytes}`===
pair)??Buffer.from(pair),{names,variables,split:split2}=carry(raw?pairs.map(rawPair).map(escaped):pairs);return{command:rawArguments?.
map(escaped)??command3,env:{...variables,DIRIGO_VARIABLES:split2,DIRIGO_ESCAPED:raw&&names.join(" "),DIRIGO_OPEN_FILES:DIRIGO_OPEN_FILES??
parentsLimit(),PATH:process.env.PATH}}}var SHELL,scriptOf,isMangled,pairsOf,escaped,canLaunch,init_launch=__esm({"src/ru\
n/launch.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();init_node();SHELL=process.env.DIRIGO_TEST_SHELL??
(existsSync32("/bin/dash")?"/bin/dash":"/bin/sh"),scriptOf=name10=>join44(SOURCE,"bin/run",name10),isMangled=words=>[...words,
...pairsOf(process.env)].join().includes("\uFFFD"),pairsOf=env3=>Object.entries(env3).map(([name10,value])=>`${name10}=${value}`),
escaped=bytes=>bytes.toString("latin1").replace(/[\\\x80-\xff]/g,byte=>`\\0${byte.charCodeAt(0).toString(8)}`);canLaunch=
([program11=""])=>!program11.includes("=")&&canCarry()}});import{spawn as spawn3}from"node:child_process";import{createInterface as createInterface4}from"node:readline";function openJob({
command:command3,env:env3}){let leader=spawn3(SHELL,[scriptOf("leader.sh"),"open",SHELL,...command3],{env:env3,detached:!0,
stdio:withInherited(["pipe","pipe","ignore"],command3)}),orders=leader.stdin.on("error",()=>{}),pid2;return{run:(terminal,{
onStart,onStop})=>new Promise(resolve8=>{let hasNamedSignal=!1;createInterface4(leader.stdout).on("line",line=>{let[word2,
number3]=line.split(" ");if(word2==="started")pid2=Number(number3),onStart(pid2),orders.write(`go
`);else if(word2==="stopped")onStop(),orders.write(`go
`);else if(word2==="exited"){let status2=Number(number3),signal=signalOf(status2);resolve8(pid2?{status:status2,signal:hasNamedSignal||
signal==="SIGPIPE"?signal:void 0}:void 0)}hasNamedSignal=word2!=="started"&&word2!=="resumed"});let onLost=()=>resolve8(
pid2?killedBy("SIGHUP"):void 0);leader.on("error",onLost).on("close",onLost),orders.write(`${terminal}
`)}),signal(name10,whom){try{pid2&&process.kill(whom==="job"?-pid2:pid2,name10)}catch{}},close:()=>{leader.kill("SIGKILL")}}}
var init_job2=__esm({"src/run/job.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_descriptors();init_ending();
init_launch()}});function isInForeground(){let self=processes.get(process.pid);return self?.foregroundGroup===void 0?void 0:self.group===
self.foregroundGroup}function openKeyboard(onKeys,onTaken){let settings5=isInForeground()===!1?"":stty(0,"-g"),taken=!1,
poll;process.stdin.on("error",()=>{});function take(){if(clearTimeout(poll),isInForeground()===!1){poll=setTimeout(take,
250);return}settings5||=stty(0,"-g"),stty(0,"raw","-echo","-iexten"),taken=!0,process.stdin.on("data",onKeys).resume(),onTaken()}
let pending=()=>taken?takeInput("/dev/tty"):Buffer.alloc(0);function release(unread){if(clearTimeout(poll),process.stdin.
off("data",onKeys).pause(),!!taken){if(unread?.length){let keys=Buffer.concat([unread,pending()]);stty(0,settings5,"-ech\
o","-isig"),typeAhead(keys)}stty(0,settings5),taken=!1}}return{settings:settings5,take,pending,release}}var init_keyboard=__esm(
{"src/run/keyboard.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_node();init_terminal_calls()}});var NOT_A_KEY,isFromUser,signalsIn,init_keys=__esm({"src/run/keys.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
NOT_A_KEY=/\x1b(?:[\]P_][^\x07\x1b]*(?:\x07|\x1b\\)?|\[(?:[?>][ -?]*[@-~]|[\d;]*[nRt]|O|<35;[\d;]*M))/g,isFromUser=input=>input.
toString("latin1").replace(NOT_A_KEY,"")!=="",signalsIn=input=>[...input.includes(3)?["SIGINT"]:[],...input.includes(28)?
["SIGQUIT"]:[]]}});import{basename as basename14}from"node:path";function followCommand(command3,isAgent,{show,reply:reply2}){let name10=basename14(
command3[0]??"").toLowerCase().replace(/[^a-z0-9._-]/g,"-").slice(0,32)||"command",isInteractive=isAgent||opensIdle(command3,
CLIS),cli2=cliOf2(command3,CLIS),marks=new Map,hasReported=!1,isExiting=!1,first,isSilent=()=>!hasReported&&!isInteractive,
update=()=>show(isSilent()?{source:name10,state:"running"}:mostUrgent2([...marks.values()])),receiver=createReceiver(clock,
CLIS,{reply:reply2,show(source,shown){marks.delete(source),shown&&marks.set(source,{...shown,source:shown.via==="progres\
s"?name10:source}),shown?.state==="running"&&(isExiting=!1),isSilent()||update()}});return{session:(cli2||isAgent)&&opensSession(
command3)?cli2?.name??name10:void 0,start(){first=setTimeout(update,500)},osc(code,data){let isTaken=receiver.osc(code,data);
return code===7501&&(isExiting=isExitReport(code,data)),isTaken&&data!=="?"&&!hasReported&&(hasReported=!0,update()),isTaken},
reset:receiver.reset,end(status2){clearTimeout(first),isInteractive||isExiting?receiver.reset():receiver.end(),update(),
isSilent()&&show({source:name10,state:outcomeOf(status2)})}}}var INTERRUPTED_STATUSES,outcomeOf,init_mark2=__esm({"src/r\
un/mark.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src14();init_node();init_clis();init_command_line();
INTERRUPTED_STATUSES=[129,130,143],outcomeOf=status2=>status2===0?"completed":INTERRUPTED_STATUSES.includes(status2)?"in\
terrupted":"failed"}});import{spawn as spawn4}from"node:child_process";import{join as join45}from"node:path";function leaveOutcome(title9){process.
stdout.write(title9),processes.get(process.pid)?.group===process.pid&&spawn4(process.execPath,[join45(SOURCE,"bin/title-\
again.mjs"),`${process.ppid}`],{env:{DIRIGO_TITLE:title9},detached:!0,stdio:["ignore","ignore","ignore",1]}).on("error",
()=>{})}var init_outcome=__esm({"src/run/outcome.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_node()}});function openReports(host,env3,onShow){let current,pid2,isUnseen=!1,queue=Promise.resolve();function open(source){let agent={
source,pid:process.pid,env:env3,record:{pid:pid2}},reporter=createReporter(agent,host,{onShow(shown){isUnseen=isOutcome(
shown),onShow(shown?.state)}});current={agent,reporter}}async function report2(mark){mark&&mark.source!==current?.agent.
source&&(await current?.reporter.close(),open(mark.source)),current&&mark&&(current.agent.wantsBanner=mark.wantsBanner),
current?.reporter.report(mark)}let markOwnSeen=async()=>markSeen(listAgents().filter(({owner})=>owner===process.pid));return{
start(started,session){pid2=started,session&&open(session)},show(mark){queue=queue.then(()=>report2(mark))},see(){isUnseen&&
setImmediate(()=>markOwnSeen().catch(error2=>host.log(`seen failed: ${error2}`))),isUnseen=!1},close:()=>queue.then(()=>current?.
reporter.close({keep:"outcome"}))}}var init_report=__esm({"src/run/report.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src4();init_src3()}});function createModes(){let undo=new Map,keyboards=0;function note2(key,changed,sequence){undo.delete(key),changed&&undo.
set(key,sequence)}function seeCsi(prefix,parameters,final){let numbers=parameters.split(";").map(Number),[first=0,second=0]=numbers,
kind=prefix+final;if(kind==="m")note2("style",first!==0||numbers.length>1,"\x1B[0m");else if(kind==="r")note2("margins",
parameters!=="","\x1B7\x1B[r\x1B8");else if(kind===">m"&&first===4)note2("other keys",second!==0,"\x1B[>4m");else if(kind===
"=u")note2("keyboard flags",first!==0,"\x1B[=0u");else if(kind===">u"||kind==="<u")keyboards=Math.max(0,keyboards+(kind===
">u"?1:-(first||1))),note2("keyboards",keyboards>0,`\x1B[<${keyboards}u`);else if(kind==="?h"||kind==="?l")for(let mode of numbers)
OFF_BY_DEFAULT.includes(mode)&&note2(mode,final==="h",`\x1B[?${mode}l`),ON_BY_DEFAULT.includes(mode)&&note2(mode,final===
"l",`\x1B[?${mode}h`)}return{see(sequence){let[,prefix="",parameters="",final]=/^\x1b\[([?<=>]?)([\d;:]*)([hlmru])$/.exec(
sequence)??[];final?seeCsi(prefix,parameters,final):(sequence==="\x1B="||sequence==="\x1B>")&&note2("keypad",sequence===
"\x1B=","\x1B>")},undo:()=>[...undo.values()].reverse().join("")}}var OFF_BY_DEFAULT,ON_BY_DEFAULT,init_modes=__esm({"sr\
c/run/modes.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();OFF_BY_DEFAULT=[1,9,47,1047,1049,1e3,1002,
1003,1004,1005,1006,1015,1016,2004,2026,2031,2048],ON_BY_DEFAULT=[7,25]}});function createEditor(edit){let held="",sent=0,tail="";return{write(bytes){let text5=held+bytes.toString("latin1"),skip=sent,
output="",from=0;held="",sent=0;for(let match of text5.matchAll(SEQUENCE)){let[sequence]=match,end2=match.index+sequence.
length,whole=match[1]??match[2]??match[3]??match[4]??match[5],huge=sequence.length>8192||skip>0&&match.index===0;if(output+=
text5.slice(from,match.index),from=end2,whole)output+=huge?sequence:edit(sequence);else if(end2<text5.length-1||!"\x1B".
includes(text5.slice(end2)))output+=sequence;else{let opening=huge?sequence.slice(0,sequence.startsWith("\x1BPtmux;")?7:
2):"";huge&&(output+=sequence),held=(opening||sequence)+text5.slice(end2),sent=opening.length,from=text5.length;break}}return output=
(output+text5.slice(from)).slice(skip),tail=(tail+output.slice(-3)).slice(-3),Buffer.from(output,"latin1")},isBetween:()=>sent===
0&&!PART_OF_A_CHARACTER.test(tail),end(){let cancel=sent>0?"":"";return[held,sent,tail]=["",0,""],cancel}}}var SEQUENCE,
PART_OF_A_CHARACTER,init_sequences=__esm({"src/run/sequences.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
SEQUENCE=new RegExp([/\x1bPtmux;(?:[^\x1b]+|\x1b\x1b)*(\x1b\\)?/,/\x1b\][^\x07\x18\x1a\x1b]*(\x07|\x1b\\)?/,/\x1b[P_^X][^\x18\x1a\x1b]*(\x1b\\)?/,
/\x1b\[[ -?]*([@-~])?/,/\x1b[ -/]*([0-~])?/].map(({source})=>source).join("|"),"g"),PART_OF_A_CHARACTER=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/}});function openScreen(name10,handlers){let title9=createTitle(name10),modes=createModes(),sentByCommand=new Set,ours="",replacement,
scanner=createScanner({osc(code,data){(code===0||code===2)&&handlers.title(data),code<=2?replacement=toLatin1(title9.set(
code,data)):handlers.osc(code,data)&&(replacement="")},reset:handlers.reset}),output=createEditor(sequence=>{if(modes.see(
sequence),sequence[1]==="["){let stack=/^.\[(22|23)(;\d*)*t$/.exec(sequence)?.[1];return stack?toLatin1(stack==="22"?title9.
push():title9.pop()):sequence}replacement=void 0,scanner.write(Buffer.from(sequence,"latin1"));let shared=sharedKindOf(sequence);
return shared&&sentByCommand.add(shared),replacement??sequence}),unshared=createEditor(sequence=>sentByCommand.has(sharedKindOf(
sequence))?"":sequence);function write(sequences){ours+=sequences,!(!ours||!output.isBetween())&&(process.stdout.write(unshared.
write(Buffer.from(ours))),ours="")}return process.stdout.on("error",()=>{}),{show(bytes){process.stdout.write(output.write(
bytes)),write("")},write,mark:state=>write(title9.mark(state)),markedTitle:title9.marked,takeTitle:()=>write(title9.take()),
restoreTitle:()=>write(title9.restore()),end(succeeded){process.stdout.write(output.end()+(succeeded?"":modes.undo()))}}}
var sharedKindOf,toLatin1,init_screen3=__esm({"src/run/screen.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_modes();init_sequences();init_title2();sharedKindOf=sequence=>/\](9;4|21337);/.exec(sequence.slice(0,32))?.[1],
toLatin1=text5=>Buffer.from(text5).toString("latin1")}});import{basename as basename15}from"node:path";import{setTimeout as sleep6}from"node:timers/promises";async function runInPty(addon,command3,isAgent){
let launch=launchOf(command3,ANNOUNCEMENT);if(!launch)return;let job=openJob(launch);try{let pty;try{pty=openPty(addon)}catch{
return}return await follow(job,pty,command3,isAgent)}finally{job.close()}}async function follow(job,pty,command3,isAgent){
let env3=ownEnv(),log=createLog(env3.DIRIGO_LOG,"run"),records=namedRecords(env3),screen2=openScreen(basename15(command3[0]??
""),{osc(code,data){let taken=mark.osc(code,data);return taken&&log(`read ${code};${data.replace(/:(msg|title)=[^:]*/g,"")}`),
taken},title:records.setTitle,reset:()=>mark.reset()}),host={clock,log,write:screen2.write,tmux:tmuxOf({env:env3},log),attached:attachedTerminals(
log),place:placeOf,records},reports=openReports(host,env3,screen2.mark),replies=new Set,mark=followCommand(command3,isAgent,
{show:reports.show,reply(text5){replies.add(text5),pty.type(Buffer.from(text5))}}),typedSignals=new Set,keyboard=openKeyboard(
keys=>{pty.type(keys);for(let signal of signalsIn(keys))typedSignals.add(signal);isFromUser(keys)&&reports.see()},pty.resize);
function takeTerminal(){screen2.takeTitle(),keyboard.take()}function releaseTerminal(){screen2.restoreTitle(),keyboard.release()}
let stopJob=()=>job.signal("SIGTSTP","job"),ending=await job.run(pty.path,{onStart(pid2){env3.TMUX&&process.platform==="\
linux"&&(process.title=`${command3.join(" ")} # dirigo run`);for(let signal of ENDING_SIGNALS)process.on(signal,()=>job.
signal(signal,"job"));for(let signal of USER_SIGNALS)process.on(signal,()=>job.signal(signal,"process"));process.on("SIG\
TSTP",stopJob).on("SIGWINCH",pty.resize),process.prependListener("exit",releaseTerminal),takeTerminal(),pty.begin(keyboard.
settings,keyboard.pending(),screen2.show),reports.start(pid2,mark.session),mark.start()},onStop(){pty.flush(),releaseTerminal(),
process.off("SIGTSTP",stopJob).kill(0,"SIGTSTP"),process.on("SIGTSTP",stopJob),takeTerminal()}});if(!ending)return;pty.flush(),
screen2.end(ending.status===0),mark.end(ending.status),await reports.close();let isForGroup=typedSignals.has(ending.signal);
isForGroup&&await sleep6(100);let unread=[...replies].reduce((keys,reply2)=>keys.replaceAll(reply2,""),pty.end().toString(
"latin1"));keyboard.release(Buffer.from(unread,"latin1"));let outcome=screen2.markedTitle();return process.off("exit",releaseTerminal),
screen2.restoreTitle(),outcome&&leaveOutcome(outcome),{...ending,isForGroup}}var ANNOUNCEMENT,init_session=__esm({"src/r\
un/session.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src4();init_src();init_node();init_ending();
init_job2();init_keyboard();init_keys();init_launch();init_mark2();init_outcome();init_pty2();init_report();init_screen3();
ANNOUNCEMENT={LC_DIRIGO_ACTIVITY:`${VERSION}`,DIRIGO_RUN:`${process.pid}`}}});import{spawn as spawn5}from"node:child_process";import{once as once2}from"node:events";function hasFolder(){try{return!!process.
cwd()}catch{return!1}}function start(command3){let[program11="",...args]=command3;if(process.platform==="win32")return spawn5(
program11,args,{stdio:"inherit"});let stdio=withInherited(["inherit","inherit","inherit"],args),launch=hasFolder()&&launchOf(
command3);return launch?spawn5(SHELL,[scriptOf("start.sh"),"",...launch.command],{env:launch.env,stdio}):spawn5(program11,
args,{stdio})}async function runWithoutPty(command3){let signals2=process.platform==="win32"?["SIGINT"]:[...ENDING_SIGNALS,
...USER_SIGNALS];for(let signal of signals2)process.on(signal,()=>{(signal==="SIGINT"||signal==="SIGQUIT")&&(isInForeground()??
process.platform==="win32")||child.kill(signal)});let child=start(command3);try{let[status2,signal]=await once2(child,"e\
xit");return signal?killedBy(signal):{status:status2}}catch(error2){let missing=error2.code==="ENOENT";return console.error(
`dirigo: ${command3[0]}: ${missing?"command not found":"cannot be run"}`),{status:missing?127:126}}}var init_without_pty=__esm(
{"src/run/without-pty.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_descriptors();init_ending();
init_keyboard();init_launch()}});var run_exports={};__export(run_exports,{run:()=>run2});import{isatty as isatty2}from"node:tty";function loadOrWarn(){try{
return loadAddon()}catch(error2){let[cause]=`${error2.message}`.split(`
`),fix2=hasStore()?fetchPtyLine():`${dirigo()} setup`;console.error(`dirigo: running with no mark, because ${PTY} did no\
t load: ${cause}
To fetch it, run: ${fix2}`);return}}function run2(program11){program11.command("run").description("Runs a command, and s\
hows its state in the tab's title and through the usual outputs.").usage("[--] <command> [arguments...]").argument("<com\
mand>","an agent, ssh, or any other program").argument("[arguments...]","passed on as they are").addOption(new Option("-\
-session","the command is an agent, which opens idle").hideHelp()).passThroughOptions().addHelpText("after",`
Examples:
  dirigo run -- ${EXAMPLE.program}
  dirigo run -- make test`).action(async(name10,args,{session=!1})=>{let command3=[name10,...args],addon=process.platform!==
"win32"&&[0,1,2].every(isatty2)&&!wouldHideAgent()&&loadOrWarn();endAs(addon&&await runInPty(addon,command3,session)||await runWithoutPty(
command3))})}var init_run=__esm({"src/commands/run.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src2();
init_esm();init_choose2();init_pty();init_store2();init_command_line();init_ending();init_pty2();init_session();init_without_pty()}});var send_exports={};__export(send_exports,{send:()=>send});function parseSource(name10){if(/^[a-z0-9._-]{1,32}$/.test(name10))
return name10;throw new InvalidArgumentError('Use 1 to 32 of a-z, 0-9, ".", "_" and "-".')}function parsePid2(text5){if(/^[1-9]\d{0,8}$/.
test(text5)&&isAlive(Number(text5)))return Number(text5);throw new InvalidArgumentError("Use the id of a running process\
 of yours, such as $$ in a script.")}function recordOfTab(){let self=processes.get(process.pid),[pane,tty]=[paneOf(ownEnv()),
self?.tty],leader=[...ancestorsOf(self)].find(({isLeader})=>isLeader);return{key:`sent-${tty?.replace("/dev/","")??pane??
"detached"}`,shared:!0,pane,tty,cwd:processes.cwd(process.pid),owner:(self?.isLeader?void 0:leader?.pid)??process.ppid}}
function titleOf(source,activity){if(!(ownEnv().DIRIGO_OUTPUTS?.trim()||!needsTitle()))return activity?createTitle(source).
mark(activity.state):DEFAULT_TITLE}async function report(source,activity,scriptPid){let pid2=activity&&!isOutcome(activity)?
scriptPid:void 0,agent={source,pid:pid2,env:ownEnv(),record:{...recordOfTab(),...pid2&&{owner:pid2}}},log=createLog(ownEnv().
DIRIGO_LOG,"send"),terminal=openTerminal("/dev/tty",log),failures=unknownOutputs(ownEnv()).map(({problem,advice:advice2})=>`${problem}\
. ${advice2}`),fail=message=>{throw failures.push(message),new Error(message)},host={clock,log,records:recordsOf(ownEnv()),
attached:attachedTerminals(log),write:sequences=>terminal?.write(sequences).catch(error2=>fail(`cannot write to the term\
inal: ${error2.message}`))??fail("there is no terminal to mark: run this in a terminal or a tmux pane, or set DIRIGO_OUT\
PUTS=status"),tmux:args=>tmuxOf(agent,log)(args).catch(error2=>fail(`tmux failed: ${error2.stderr?.trim()||error2.code}`))},
reporter=createReporter(agent,host,{shown:activity?void 0:{state:"running"}}),title9=titleOf(source,activity),titled=title9&&
terminal?.write(title9).catch(()=>{});reporter.report(activity);let keep=isOutcome(activity)&&!agent.record.tty?"outcome":
"all";if(await new Promise(resolve8=>{let cancel=clock.after(3e3,()=>{failures.push("the terminal has stopped reading"),
resolve8()});Promise.all([titled,reporter.close({keep})]).then(cancel).then(resolve8)}),terminal?.close(),failures.length>
0)throw new Error(failures[0]);activity&&terminal&&!hasTitles()&&!ownEnv().TMUX&&process.stderr.isTTY&&console.error("di\
rigo: this terminal has no title to mark. `dirigo status` shows the state.")}function send(program11){program11.command(
"send").description("Mark this tab from a script, or from a CLI that has no plugin").addArgument(new Argument("<state>",
"what to show").choices([...STATES,"clear"])).option("--source <name>",'who is reporting; give "clear" the same name',parseSource,
"script").option("--message <text>","shown by terminals that have room for it, and shortened to fit").option("--pid <pid\
>",'end "running" or "waiting" when this process ends; in a script, use $$',parsePid2).addHelpText("after",`
Example:
  dirigo send running --source make --pid $$
  make && dirigo send completed --source make || dirigo send failed --source make`).action((state,{source,message,pid:pid2})=>report(
source,state==="clear"?void 0:{state,message},pid2))}var init_send=__esm({"src/commands/send.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_src3();init_node();init_esm();init_title();init_title2()}});async function*readLines(input){let line=Buffer.alloc(33554432),size=0,number3=1;function append(part){if(size+part.length>
33554432)throw new Error(`line ${number3} is over the limit of 32 MiB`);size+=part.copy(line,size)}function*endLine(){let text5=line.
toString("utf8",0,size).trim();text5&&!text5.startsWith("#")&&(yield{text:text5,number:number3}),size=0,number3++}for await(let chunk of input){
let start2=0;for(let end2=chunk.indexOf(10);end2!==-1;end2=chunk.indexOf(10,start2))append(chunk.subarray(start2,end2)),
yield*endLine(),start2=end2+1;append(chunk.subarray(start2))}yield*endLine()}var init_lines2=__esm({"src/inspect/lines.t\
s"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});async function*readVersion1(first,rest){let document=Buffer.alloc(33554432),size=document.write(first.text);for await(let{
text:text5}of rest){if(size+Buffer.byteLength(text5)>33554432)throw new Error(`it is over ${32} MiB, the limit for an as\
ciicast of version 1`);size+=document.write(text5,size)}let frames=parseJson(version1Schema,document.toString("utf8",0,size))?.
stdout;if(!frames)throw new Error("it is not a whole asciicast of version 1, and a later one has its header on one line");
let time5=0;for(let[index,frame]of frames.entries()){let[delay,data]=frameSchema.safeParse(frame).data??[];if(delay===void 0||
data===void 0)throw new Error(`frame ${index+1} is not [delay, data]`);time5+=delay,yield{time:time5,data}}}async function*readAsciicast(input){
let lines=readLines(input),{value:first}=await lines.next();if(!first)throw new Error("it is empty");let version2=first.
text==="{"?1:parseJson(headerSchema,first.text)?.version;if(version2===1)return yield*readVersion1(first,lines);if(version2===
void 0)throw new Error(`line ${first.number} is not an asciicast's header`);if(version2!==2&&version2!==3)throw new Error(
`it is an asciicast of version ${version2}, not of 1, 2 or 3`);let time5=0;for await(let{text:text5,number:number3}of lines){
let[at,code,data]=parseJson(eventSchema,text5)??[];if(at===void 0||code==="o"&&typeof data!="string")throw new Error(`li\
ne ${number3} is not an asciicast's event, [time, code, data]. Was the file cut short?`);time5=version2===2?at:time5+at,
code==="o"&&(yield{time:time5,data})}}var headerSchema,eventSchema,version1Schema,frameSchema,init_asciicast=__esm({"src\
/inspect/asciicast.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_mini();init_lines2();
headerSchema=object({version:number2()}),eventSchema=tuple([number2(),string2(),unknown()]),version1Schema=object({version:literal(
1),stdout:array(unknown())}),frameSchema=tuple([number2(),string2()])}});function isAsciicast(head){let text5=head.toString();return text5.includes("\x1B")?!1:[/^\s*\{/,/"version"\s*:\s*\d/,/"(width|term)"\s*:/].
every(key=>key.test(text5))||/\[\s*"?[\d.]+"?\s*,\s*"o"\s*,/.test(text5)}async function*readRecording(input,path){let chunks=input[Symbol.
asyncIterator](),head=Buffer.alloc(0);for(;head.length<HEAD_BYTES&&mayBeJson(head)&&!isAsciicast(head);){let next=await chunks.
next();if(next.done)break;head=Buffer.concat([head,next.value])}let magic=head.toString("hex",0,4);for(let[pattern2,cause]of UNREADABLE)
if(pattern2.test(magic))throw new Error(cause);async function*all2(){yield head,yield*chunks}if(path?.endsWith(".cast")||
isAsciicast(head))yield*readAsciicast(all2());else for await(let data of all2())yield{data}}var HEAD_BYTES,UNREADABLE,mayBeJson,
init_recording=__esm({"src/inspect/recording.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_asciicast();
HEAD_BYTES=4096,UNREADABLE=[[/^1f8b/,"it is compressed with gzip. Pipe it through `gunzip`."],[/^28b52ffd/,"it is compre\
ssed with zstd. Pipe it through `unzstd`."],[/^(fffe|feff)/,"it is UTF-16. Pipe it through `iconv -f UTF-16 -t UTF-8`."]],
mayBeJson=head=>/^\s*(\{|$)/.test(head.toString())}});function describe3(event){if(event.type==="notification")return`(notification) ${[event.title,event.body].filter(Boolean).
join(": ")}`;let{source,id:id3,state,reason,message,via,notify}=event,who=id3?`${source} ${id3}`:source,what=reason?`${state}\
 (${reason})`:state,notes=[via,notify&&"banner",message&&JSON.stringify(message)].filter(Boolean).join(", ");return`${who.
padEnd(14)} ${what.padEnd(21)} ${notes}`}function jsonReport(details=!1){let line=value=>escapeControls(JSON.stringify(value));
return{event(event,time5){return details?line({...event,time:time5&&Number(time5.toFixed(6))}):event.type==="notificatio\
n"?line(event):line({type:event.type,source:event.source,id:event.id,state:event.state})},counts:counts=>details?[line({
type:"counts",osc:Object.fromEntries(counts)})]:[]}}var KINDS,escapeControls,textReport,init_report2=__esm({"src/inspect\
/report.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();KINDS={0:"title",1:"icon title",2:"window titl\
e",4:"palette",7:"folder",8:"hyperlink",9:"notification","9;4":"progress",10:"text colour",11:"background colour",12:"cu\
rsor colour",52:"clipboard",99:"kitty notification",133:"shell prompt",777:"notification","777 packet":"Dirigo",1337:"us\
er variable or image",7501:"program status",21337:"iTerm2 status"},escapeControls=text5=>text5.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
char=>`\\u${char.charCodeAt(0).toString(16).padStart(4,"0")}`);textReport={event:(event,time5)=>escapeControls(`${time5===
void 0?"":`${time5.toFixed(3).padStart(9)}s  `}${describe3(event)}`),counts:counts=>counts.length===0?["No OSC sequences\
, and so no states."]:["",...counts.map(([kind,count])=>`OSC ${kind.padEnd(14)} ${`${count}`.padStart(6)}  ${KINDS[kind]??
""}`.trimEnd())]}}});import{once as once3}from"node:events";async function watch3(frames,report2){let counts=new Map,time5,lines=[];function count(kind){
let key=counts.has(kind)||counts.size<MAX_KINDS?kind:"other";counts.set(key,(counts.get(key)??0)+1)}let tracker=createTracker(
event=>{(event.type==="change"||event.type==="notification")&&lines.push(report2.event(event,time5))}),scanner=createScanner(
{osc(code,data){let consumed=tracker.osc(code,data);count(code===777&&consumed?"777 packet":code===9&&/^4(;|$)/.test(data)?
"9;4":`${code}`)},oversized:code=>count(`${code} oversized`),reset:tracker.reset});async function print(){let text5=lines.
map(line=>`${line}
`).join("");lines=[],text5&&!process.stdout.write(text5)&&await once3(process.stdout,"drain")}for await(let frame of frames)
time5=frame.time,scanner.write(frame.data),await print();lines=report2.counts([...counts].sort(([a],[b])=>a.localeCompare(
b,"en",{numeric:!0}))),await print()}var MAX_KINDS,init_watch2=__esm({"src/inspect/watch.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();MAX_KINDS=256}});var inspect_exports={};__export(inspect_exports,{inspect:()=>inspect});import{createReadStream}from"node:fs";function inspect(program11){
program11.command("inspect").description("Shows the states in a terminal's recorded output, and counts each kind of OSC \
sequence.").argument("[file]","a `script` typescript, an asciicast or raw output (default: standard input)").option("--j\
son","print one line of JSON for each event").option("--details","with --json, add times, reasons, messages and the coun\
ts").addHelpText("after",`
Example:
  script session.log    # use your agent, then exit
  dirigo inspect session.log`).action(async(file,options,command3)=>{!file&&process.stdin.isTTY&&command3.error("error: \
name a file, or pipe a recording in");let path=file==="-"?void 0:file,report2=options.json?jsonReport(options.details):textReport;
process.stdout.on("error",error2=>process.exit(error2.code==="EPIPE"?0:1));let input=path?createReadStream(path):process.
stdin;try{await watch3(readRecording(input,path),report2)}catch(error2){input.destroy();let{code="",message}=error2;throw new Error(
escapeControls(`cannot read ${path??"standard input"}: ${CAUSES[code]??message}`))}})}var CAUSES,init_inspect=__esm({"sr\
c/commands/inspect.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_recording();init_report2();init_watch2();
CAUSES={ENOENT:"no such file",EISDIR:"it is a folder",EACCES:"permission denied"}}});function outcomeOfStop(stopReason){return stopReason==="cancelled"?{state:"interrupted"}:stopReason==="rate_limit"?{state:"\
failed",reason:"rate_limit"}:FAILURES2.includes(stopReason)?{state:"failed",reason:"error"}:{state:"completed"}}function outcomeOfError({
code,data}){return code===REQUEST_CANCELLED?{state:"interrupted"}:code===AUTH_REQUIRED?{state:"failed",reason:"auth"}:{state:"\
failed",reason:code===GROK_RATE_LIMITED?"rate_limit":failureOfStatus(data?.http_status)}}function fromClient({id:id3,method,
params,result,error:error2}){if(method===void 0){if(id3===void 0)return;let refused=error2!==void 0||result?.outcome?.outcome===
"cancelled";return{type:"answer",id:id3,option:result?.outcome?.optionId,refused}}let session=params?.sessionId;if(session===
void 0)return;if(id3===void 0)return method==="session/cancel"?{type:"cancel",session}:void 0;let kind=method==="session\
/resume"&&params?.replayFrom?"load":REQUESTS.get(method);return kind&&{type:"request",id:id3,kind,session}}function fromUpdate(session,update){
let child=update.child_session_id??update.sessionId;switch(update.sessionUpdate){case"agent_message_chunk":case"agent_th\
ought_chunk":case"agent_message":case"agent_thought":case"tool_call":return{type:"output",session};case"state_update":{let{
state,stopReason,error:error2,background}=update;if(typeof state!="string")return;let stop=stopReason===void 0?void 0:outcomeOfStop(
stopReason),outcome=stopReason==="error"&&error2?outcomeOfError(error2):stop;return{type:"state",session,state:workStateOf(
state),outcome,hasBackground:!!background?.length}}case"replay_complete":return{type:"replayed",session};case"turn_compl\
eted":return update.prompt_id===void 0?void 0:{type:"turn-ended",session,turn:update.prompt_id,outcome:outcomeOfStop(update.
stop_reason??"")};case"retry_state":return update.type==="retrying"?void 0:update.error_type==="auth"?{type:"gave-up",session,
failure:"auth"}:update.error_type==="rate_limited"||update.is_rate_limited?{type:"gave-up",session,failure:"rate_limit"}:
void 0;case"interaction_resolved":return{type:"withdrawn",toolCall:update.tool_call_id};case"subagent_spawned":case"suba\
gent_finished":return child===void 0?void 0:{type:"subagent",session,child,state:update.sessionUpdate==="subagent_spawne\
d"?"running":"idle"};case"subagent_update":{let{state}=update;return child===void 0||typeof state=="string"?void 0:{type:"\
subagent",session,child,state:state===null?"unknown":state&&workStateOf(state.state)}}default:return}}function fromAgent({
id:id3,method,params,result,error:error2}){if(method===void 0){if(id3===void 0)return;if(error2)return{type:"reply",id:id3,
outcome:outcomeOfError(error2),notFound:error2.code===NOT_FOUND};let outcome=result?.stopReason===void 0?void 0:outcomeOfStop(
result.stopReason);return{type:"reply",id:id3,outcome,turn:result?._meta?.promptId,version:result?.protocolVersion}}if(!params||
params._meta?.isReplay)return;let{sessionId:session,toolCall=params.subject?.toolCall,runningPromptId:turn}=params;if(id3!==
void 0){let dialog=DIALOGS2.get(method);return dialog?{type:"ask",id:id3,dialog:toolCall?.kind==="switch_mode"?"plan":dialog,
session,toolCall:toolCall?.toolCallId??params.toolCallId,refusals:params.options?.filter(({kind})=>kind.startsWith("reje\
ct")).map(({optionId})=>optionId)}:void 0}return method==="$/cancel_request"?{type:"withdrawn",id:params.requestId}:session===
void 0?void 0:method==="_x.ai/queue/changed"?turn===void 0?void 0:{type:"turn-started",session,turn}:(method==="session/\
update"||method==="_x.ai/session_notification")&&params.update?fromUpdate(session,params.update):void 0}function readEvent(from,message){
let{data}=messageSchema.safeParse(message);return data&&(from==="client"?fromClient(data):fromAgent(data))}var MAX_ID_CHARS,
MAX_OPTIONS,maybe,name9,text4,flag3,id2,errorSchema,toolCallSchema,firstOptions,updateSchema,paramsSchema,messageSchema,
REQUESTS,DIALOGS2,WORK_STATES,workStateOf,AUTH_REQUIRED,NOT_FOUND,GROK_RATE_LIMITED,REQUEST_CANCELLED,FAILURES2,init_events5=__esm(
{"../acp-adapter/src/events.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_mini();MAX_ID_CHARS=
1024,MAX_OPTIONS=32,maybe=schema=>_catch(optional(schema),void 0),name9=string2().check(_maxLength(MAX_ID_CHARS)),text4=
maybe(name9),flag3=maybe(boolean2()),id2=maybe(union([name9,number2()])),errorSchema=object({code:number2(),data:maybe(object(
{http_status:maybe(number2())}))}),toolCallSchema=maybe(object({toolCallId:text4,kind:text4})),firstOptions=transform(list2=>Array.
isArray(list2)?list2.slice(0,MAX_OPTIONS):list2),updateSchema=object({sessionUpdate:string2(),sessionId:text4,state:maybe(
union([string2(),_null3(),object({state:string2()})])),stopReason:text4,error:maybe(errorSchema),background:maybe(array(
unknown())),child_session_id:text4,tool_call_id:text4,prompt_id:text4,stop_reason:text4,type:text4,error_type:text4,is_rate_limited:flag3}),
paramsSchema=object({sessionId:text4,requestId:id2,runningPromptId:text4,toolCallId:text4,toolCall:toolCallSchema,subject:maybe(
object({toolCall:toolCallSchema})),replayFrom:maybe(object({})),options:maybe(pipe(firstOptions,array(object({optionId:name9,
kind:string2()})))),update:maybe(updateSchema),_meta:maybe(object({isReplay:flag3}))}),messageSchema=object({id:id2,method:text4,
params:maybe(paramsSchema),error:maybe(errorSchema),result:maybe(object({protocolVersion:maybe(number2()),stopReason:text4,
outcome:maybe(object({outcome:string2(),optionId:text4})),_meta:maybe(object({promptId:text4}))}))}),REQUESTS=new Map([[
"session/prompt","prompt"],["session/load","load"],["session/close","close"],["session/delete","close"]]),DIALOGS2=new Map(
[["session/request_permission","permission"],["elicitation/create","question"],["_x.ai/ask_user_question","question"],["\
_x.ai/exit_plan_mode","plan"]]),WORK_STATES=new Map([["requires_action","blocked"],["idle","idle"],["unknown","unknown"]]),
workStateOf=name10=>WORK_STATES.get(name10)??"running",AUTH_REQUIRED=-32e3,NOT_FOUND=-32002,GROK_RATE_LIMITED=-32003,REQUEST_CANCELLED=
-32800,FAILURES2=["refusal","max_tokens","max_turn_requests","error"]}});function forget2(facts,session){let family=new Set([session]);for(let item of[...facts.children,...facts.subagents])family.
has(item.session)&&family.add(item.child);let stays=item=>!family.has(item.session);return{version:facts.version,requests:without(
facts.requests,session),dialogs:facts.dialogs.filter(stays),turns:facts.turns.filter(stays),states:facts.states.filter(stays),
subagents:facts.subagents.filter(stays),children:facts.children.filter(stays),endings:facts.endings.filter(stays),last:facts.
last?.session===session?void 0:facts.last}}var add,without,work,isBusy,hasRequest,causeOf,init_facts2=__esm({"../acp-ada\
pter/src/facts.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();add=(items,item)=>[...items.slice(-999),
item],without=(items,session)=>items.filter(item=>item.session!==session),work=({requests,turns,states,subagents})=>[...requests.
filter(({isWork})=>isWork),...turns,...states.filter(({state})=>state!=="unknown"),...subagents],isBusy=(facts,session)=>work(
facts).some(item=>item.session===session),hasRequest=(facts,kind,session)=>facts.requests.some(request2=>request2.kind===
kind&&request2.session===session),causeOf=(facts,session)=>facts.endings.find(ending=>ending.session===session)?.cause}});function setCause(facts,session,cause){return session===void 0||!isBusy(facts,session)?facts:{...facts,endings:add(without(
facts.endings,session),{session,cause})}}function closeIfIdle(facts,session){return isBusy(facts,session)?facts:clearCause(
{...facts,dialogs:without(facts.dialogs,session)},session)}function end(facts,session,reported){if(!reported||facts.subagents.
some(({child})=>child===session))return closeIfIdle(facts,session);let cause=causeOf(facts,session),outcome=reported.state===
"failed"&&cause!==void 0&&!isByUser(cause)?{...reported,reason:cause}:reported;return closeIfIdle({...facts,last:{session,
outcome}},session)}function request(facts,{type,id:id3,kind,session}){let isWork=kind==="prompt"&&(facts.version<2||isBusy(
facts,session)),next={...facts,requests:add(facts.requests,{type,id:id3,kind,session,isWork})};return kind==="prompt"&&!hasRequest(
facts,"prompt",session)?clearCause(next,session):next}function reply(facts,{id:id3,outcome,turn,version:version2,notFound}){
if(version2!==void 0)return{...facts,version:version2};let request2=facts.requests.find(open=>open.id===id3);if(!request2)
return facts;let{kind,session}=request2,rest={...facts,requests:facts.requests.filter(open=>open!==request2)};if(kind===
"close"&&(!outcome||notFound))return forget2(rest,session);if(kind!=="prompt"||facts.version>=2&&!outcome)return rest;let wasStopped=outcome&&
turn===void 0&&isByUser(causeOf(facts,session)),turns=rest.turns.filter(open=>open.turn!==turn),ended=end({...rest,turns},
session,wasStopped?INTERRUPTED3:outcome);return hasRequest(ended,"prompt",session)?clearCause(ended,session):ended}function answer(facts,{
id:id3,option,refused}){let dialog=facts.dialogs.find(open=>open.id===id3);if(!dialog)return facts;let rest={...facts,dialogs:facts.
dialogs.filter(open=>open!==dialog)};return dialog.refusals&&(refused||dialog.refusals.some(refusal=>refusal===option))?
setCause(rest,dialog.session,"refusal"):rest}function subagent(known,event){let{session,child,state}=event,isOther=item=>item.
child!==child,facts=known.version<2?known:{...known,children:add(known.children.filter(isOther),event)};if(!state||hasRequest(
facts,"load",session))return facts;let others=facts.subagents.filter(isOther);if(state==="running"||state==="blocked")return{
...facts,subagents:add(others,event)};if(facts.version>=2)return closeIfIdle({...facts,subagents:others},child);let rest=forget2(
{...facts,subagents:others},child),wasStopped=!isBusy(rest,session)&&causeOf(rest,session)==="cancel";return end(rest,session,
wasStopped?INTERRUPTED3:void 0)}function stateUpdate(facts,event){let{session,state}=event,link=facts.children.find(({child})=>child===
session);if(link)return subagent(facts,{...link,state});let states=without(facts.states,session);if(state!=="idle")return hasRequest(
facts,"load",session)?facts:{...facts,states:add(states,event),last:facts.last?.session===session?void 0:facts.last};if(states.
length===facts.states.length)return facts;let outcome=event.outcome??(isByUser(causeOf(facts,session))?INTERRUPTED3:{state:"\
completed"}),ended=clearCause(end({...facts,states},session,outcome),session);return outcome.state==="completed"||event.
hasBackground?{...ended,dialogs:facts.dialogs}:ended}function step(facts,event){switch(event.type){case"request":return request(
facts,event);case"reply":return reply(facts,event);case"ask":return{...facts,dialogs:add(facts.dialogs,event)};case"answ\
er":return answer(facts,event);case"withdrawn":{let stays=({id:id3,toolCall})=>id3!==event.id&&!(toolCall&&toolCall===event.
toolCall);return{...facts,dialogs:facts.dialogs.filter(stays)}}case"cancel":return setCause(facts,event.session,"cancel");case"\
gave-up":return setCause(facts,event.session,event.failure);case"output":return isByUser(causeOf(facts,event.session))?clearCause(
facts,event.session):facts;case"turn-started":return facts.turns.some(({turn})=>turn===event.turn)?facts:clearCause({...facts,
turns:add(without(facts.turns,event.session),event)},event.session);case"turn-ended":{let turns=facts.turns.filter(({turn})=>turn!==
event.turn);return turns.length===facts.turns.length?facts:end({...facts,turns},event.session,event.outcome)}case"subage\
nt":return subagent(facts,event);case"state":return stateUpdate(facts,event);case"replayed":{let requests=facts.requests.
filter(({kind,session})=>kind!=="load"||session!==event.session);return{...facts,requests}}}}var INTERRUPTED3,isByUser,clearCause,
fold,init_fold=__esm({"../acp-adapter/src/fold.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();
init_facts2();INTERRUPTED3={state:"interrupted"},isByUser=cause=>cause==="refusal"||cause==="cancel";clearCause=(facts,session)=>({
...facts,endings:without(facts.endings,session)});fold={initial:{version:1,requests:[],dialogs:[],turns:[],states:[],subagents:[],
children:[],endings:[]},step,activity(facts){let open=work(facts),activity=derive({dialog:facts.dialogs[0]?.dialog,busy:open.
length>0,outcome:facts.last?.outcome});if(activity?.state!=="running")return activity;let holdMs=facts.endings.some(({cause})=>isByUser(
cause))?750:void 0;return open.some(({state})=>state==="blocked")?{state:"waiting",holdMs:holdMs??100}:{state:"running",
holdMs}}}}});function splitLines(onLine){let decoder=new TextDecoder,parts=[],size=0;function keep(part){size+=part.length,size>33554432?
parts=[]:part.length>0&&parts.push(part)}return chunk=>{let start2=0;for(let end2=chunk.indexOf(10);end2!==-1;end2=chunk.
indexOf(10,start2)){keep(chunk.subarray(start2,end2));let line=size>33554432?void 0:decoder.decode(Buffer.concat(parts));
parts=[],size=0,start2=end2+1,onLine(line)}keep(chunk.subarray(start2))}}var init_lines3=__esm({"../acp-adapter/src/brid\
ge/lines.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES()}});function toSource(name10){return name10.toLowerCase().split("/").at(-1)?.match(/[a-z0-9._-]+/g)?.join("-").slice(0,MAX_SOURCE_BYTES)}
function sourceOfReply(message){let result=initializeReply.safeParse(message).data?.result;return result?._meta?.grokShell?
"grok":toSource((result?.agentInfo??result?.info)?.name??"")}var MAX_SOURCE_BYTES,named4,initializeReply,init_source=__esm(
{"../acp-adapter/src/bridge/source.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_mini();MAX_SOURCE_BYTES=
32,named4=nullish2(object({name:string2()})),initializeReply=object({result:object({protocolVersion:number2(),agentInfo:named4,
info:named4,_meta:nullish2(object({grokShell:optional(unknown())}))})})}});function watch4(program11,pid2,source,log){let tab,closed=!1,open=()=>{let agent={source:source??toSource(program11)??"a\
cp",pid:process.pid,env:process.env,record:{pid:pid2}};return openReporter(agent,"/dev/tty",log)},reporter={report(activity){
activity&&!closed&&(tab??=open()),tab?.report(activity)},async close(){closed=!0,await tab?.close()}},step2=connect(fold,
reporter,log);function parse4(from,line){try{return JSON.parse(line)}catch{return log(`skipped a line from the ${from}: \
not JSON`)}}let reader=from=>splitLines(line=>{if(line===void 0)return log(`skipped a line from the ${from}: over ${33554432}\
 bytes`);let message=line.trim()&&parse4(from,line),event=readEvent(from,message);event?.type==="reply"&&(source??=sourceOfReply(
message)),event&&step2(event)});return{client:reader("client"),agent:reader("agent"),close:reporter.close}}var init_watch3=__esm(
{"../acp-adapter/src/bridge/watch.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src3();init_node();
init_events5();init_fold();init_lines3();init_source()}});import{spawn as spawn6}from"node:child_process";import{once as once4}from"node:events";function pipe2(from,to,copy){from.
pipe(to),from.on("data",copy),to.on("error",()=>from.destroy()),from.on("error",()=>to.end())}function drained(output){return new Promise(
resolve8=>{if(output.closed)return resolve8();let timer=setTimeout(()=>output.isPaused()||output.destroy(),200);output.on(
"resume",()=>timer.refresh()),output.on("close",()=>{clearTimeout(timer),resolve8()})})}async function bridge(program11,args,options={}){
let[problem]=sourceSchema.safeParse(options.source??"acp").error?.issues??[];if(problem)throw new RangeError(`Invalid so\
urce ${JSON.stringify(options.source)}: it ${problem.message}.`);let agent=spawn6(program11,args,{stdio:["pipe","pipe","\
inherit"]}),watcher=watch4(program11,agent.pid,options.source,createLog(process.env.DIRIGO_LOG,"acp")),forward=signal=>agent.
kill(signal);for(let signal of FORWARDED)process.on(signal,forward);let exited=new Promise(resolve8=>agent.on("exit",(code,signal)=>resolve8(
{code,signal})));try{await once4(agent,"spawn").catch(cause=>{throw new Error(`cannot start ${program11}: ${cause.code===
"ENOENT"?"not found":cause.message}`,{cause})}),pipe2(process.stdin,agent.stdin,watcher.client),pipe2(agent.stdout,process.
stdout,watcher.agent),await exited,await watcher.close()}finally{for(let signal of FORWARDED)process.off(signal,forward)}
return process.stdin.destroy(),await drained(agent.stdout),await new Promise(flushed=>process.stdout.write("",flushed)),
exited}var FORWARDED,init_bridge=__esm({"../acp-adapter/src/bridge/bridge.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();
init_src();init_node();init_watch3();FORWARDED=["SIGHUP","SIGINT","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"]}});var init_src15=__esm({"../acp-adapter/src/index.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_bridge()}});var acp_exports={};__export(acp_exports,{acp:()=>acp});import{constants as constants8}from"node:os";function parseSource2(name10){
let[problem]=sourceSchema.safeParse(name10).error?.issues??[];if(problem)throw new InvalidArgumentError(`It ${problem.message}\
.`);return name10}function acp(program11){program11.command("acp").summary("show the state of an agent that a client dri\
ves over ACP").description("Runs an Agent Client Protocol agent on stdin and stdout, and shows its state on the client's\
 terminal. Bytes, signals and the exit code pass untouched.").usage("[options] -- <agent> [args...]").argument("<agent>",
"the agent's program").argument("[args...]","its arguments").option("--source <name>","the name in packets (default: the\
 name that the agent gives)",parseSource2).passThroughOptions().addHelpText("after",`
Examples:
  dirigo acp -- my-agent --stdio
  dirigo acp --source reviewer -- node agent.js`).action(async(agent,args,options)=>{let{code,signal}=await bridge(agent,
args,options);process.exitCode=signal?128+constants8.signals[signal]:code??1,signal&&signal!=="SIGUSR1"&&process.kill(process.
pid,signal)})}var init_acp=__esm({"src/commands/acp.ts"(){"use strict";init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_src15();
init_src();init_esm()}});init_define_globalThis_DIRIGO_TOOL_VARIABLES();init_esm();init_package();var USAGE_ERROR=2,SUBCOMMANDS={setup:async()=>(await Promise.resolve().then(()=>(init_setup(),setup_exports))).
setup,init:async()=>(await Promise.resolve().then(()=>(init_init(),init_exports))).init,doctor:async()=>(await Promise.resolve().then(()=>(init_doctor9(),doctor_exports))).
doctor,remove:async()=>(await Promise.resolve().then(()=>(init_remove(),remove_exports))).remove,status:async()=>(await Promise.resolve().then(()=>(init_status2(),status_exports))).
status,watch:async()=>(await Promise.resolve().then(()=>(init_watch(),watch_exports))).watch,wait:async()=>(await Promise.resolve().then(()=>(init_wait(),wait_exports))).
wait,pick:async()=>(await Promise.resolve().then(()=>(init_pick(),pick_exports))).pick,jump:async()=>(await Promise.resolve().then(()=>(init_jump2(),jump_exports))).
jump,seen:async()=>(await Promise.resolve().then(()=>(init_seen2(),seen_exports))).seen,run:async()=>(await Promise.resolve().then(()=>(init_run(),run_exports))).
run,send:async()=>(await Promise.resolve().then(()=>(init_send(),send_exports))).send,inspect:async()=>(await Promise.resolve().then(()=>(init_inspect(),inspect_exports))).
inspect,acp:async()=>(await Promise.resolve().then(()=>(init_acp(),acp_exports))).acp},program10=new Command("dirigo").description(
"Shows on a terminal tab whether its coding agent is running, waiting, completed, failed or interrupted.").version(package_default.
version).enablePositionalOptions().showHelpAfterError("Add --help for usage.").exitOverride().addHelpText("after",`
Example:
  dirigo setup`),all=Object.entries(SUBCOMMANDS),named5=all.filter(([name10])=>name10===process.argv[2]&&name10!=="init");
for(let[,load2]of named5.length>0?named5:all)(await load2())(program10);try{await program10.parseAsync()}catch(error2){if(!(error2 instanceof
CommanderError))throw error2;process.exitCode=error2.exitCode===0?0:USAGE_ERROR}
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
