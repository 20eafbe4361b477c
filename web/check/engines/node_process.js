// The libraries that stand in for Node's modules look at these as they are loaded.
Object.assign(globalThis, { global: globalThis, process: { env: {} } });
