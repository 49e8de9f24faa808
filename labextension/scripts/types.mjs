// Writes src/api/protocol.ts from the server's pydantic models; with --check, fails if that file is stale.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const read = path => readFileSync(new URL(path, import.meta.url), 'utf8');
const TARGET = '../src/api/protocol.ts';

const schema = JSON.parse(execFileSync('python', ['-m', 'codaro_jupyter.server.typescript'], { encoding: 'utf8' }));
for (const model of [schema, ...Object.values(schema.$defs)]) {
  for (const field of Object.values(model.properties ?? {})) {
    // A field's title would become a type alias, and anything beside a $ref a numbered copy of its target.
    for (const key of field.$ref ? ['title', 'description', 'default'] : ['title']) {
      delete field[key];
    }
  }
}

const types = await compile(schema, 'Protocol', {
  additionalProperties: false,
  bannerComment: "// Generated from the server's models by `npm run types`.",
  ignoreMinAndMaxItems: true,
  style: JSON.parse(read('../package.json')).prettier,
});

if (!process.argv.includes('--check')) {
  writeFileSync(new URL(TARGET, import.meta.url), types);
} else if (read(TARGET) !== types) {
  console.error('src/api/protocol.ts does not match the server. Run `npm run types` and commit the result.');
  process.exit(1);
}
