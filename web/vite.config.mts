import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  // Relative links hold under a proxy's path prefix.
  base: './',
  resolve: { alias: { 'pitboss/client': here('../src/client/index.ts') } },
  build: {
    outDir: here('../dist/web'),
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    license: { fileName: 'assets/licenses.txt' },
    rolldownOptions: {
      input: [
        ...['index', 'play', 'replay', 'admin'].map((page) => here(`${page}.html`)),
        here('docs/docs.ts'),
      ],
      // Swagger UI's page is not built here, so it cannot learn a name with a hash.
      output: { entryFileNames: ({ name }) => (name === 'docs' ? 'docs.js' : 'assets/[name]-[hash].js') },
    },
  },
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
});
