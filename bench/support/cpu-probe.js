// Preloaded into a server, to tell the benchmark how much processor time it has used, on all its threads.
process.on("message", () => process.send(process.cpuUsage()));
process.channel?.unref();
// The server's own workers would inherit this file, and it would take over their channel.
process.execArgv = [];
