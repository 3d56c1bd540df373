import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the build with the product's own command, on a free port, and tells the tests its address. */
export default async function serveBuild() {
  const server = spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [output] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const address = /http:\/\/\S+/.exec(String(output))?.[0];
  if (!address) throw new Error('The site could not be served. Run npm run build first.');
  process.env.DEMILUNE_TEST_URL = address;
  return () => void server.kill();
}
