import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/managerment/',
  plugins: [react()],
  build: {
    outDir: '../dist/admin',
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // Libraries and wording change less often than screens, so a browser keeps them longer.
        codeSplitting: {
          groups: [
            {
              name: 'react',
              test: /node_modules[\\/](react|react-dom|react-router|scheduler)[\\/]/,
            },
            { name: 'mui', test: /node_modules[\\/]@(mui|emotion)[\\/]/, tags: ['$initial'] },
            { name: 'vendor', test: /node_modules/, tags: ['$initial'] },
            { name: 'wording', test: /[\\/](en|vi|ko)\.json$/ },
            // One file for what every screen needs, in place of some thirty small ones.
            { name: 'console', tags: ['$initial'] },
          ],
        },
      },
    },
  },
});
