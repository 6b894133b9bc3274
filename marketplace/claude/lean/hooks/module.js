function register(on){on("plugin.register",{name:"dirigo"},(_,e,next)=>!e.provides?.modules.length||!e.uses.events.includes(
"session.state")?next(e):next({...e,provides:{...e.provides,hooks:[]}}))}export{register};
