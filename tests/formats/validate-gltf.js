// Fails if Khronos's validator has an error or a warning about any of the files given.
const fs = require('fs');
const validator = require('../../.cache/node_modules/gltf-validator');

for (const path of process.argv.slice(2)) {
  validator.validateBytes(new Uint8Array(fs.readFileSync(path))).then(({ issues }) => {
    if (issues.numErrors + issues.numWarnings > 0) {
      console.error(path, issues.messages.slice(0, 10));
      process.exitCode = 1;
    }
  });
}
