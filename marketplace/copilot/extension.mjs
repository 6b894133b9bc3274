import{spawn}from"node:child_process";import{resolve}from"node:path";import{fileURLToPath}from"node:url";var name="copilot";var HEADLESS=["-p","--prompt"];var VALUED=`${HEADLESS.join(" ")} -i --interactive -n --name -C`;var SDK="@github/copilot-sdk/extension",{SESSION_ID:sessionId,EXTENSION_PATH:importer=""}=process.env,dataFolder=resolve(
importer,"../../../plugin-data/dirigo"),script=fileURLToPath(new URL("forward.sh",import.meta.url));spawn("/bin/sh",[script,
name,`${process.ppid}`,dataFolder,"announce"],{stdio:["pipe","ignore","ignore"]}).on("error",()=>{}).stdin.on("error",()=>{}).
end(JSON.stringify({sessionId,timestamp:Math.floor(performance.timeOrigin)}));await(await import(SDK)).joinSession({});
