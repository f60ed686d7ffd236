// The yardstick for an audit: reads every file of the working directory as text, and does nothing with it.
import fs from 'node:fs';

function read(folder) {
  let characters = 0;
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = `${folder}/${entry.name}`;
    if (entry.name !== '.git') characters += entry.isDirectory() ? read(file) : fs.readFileSync(file, 'utf8').length;
  }
  return characters;
}

console.log(read('.'));
