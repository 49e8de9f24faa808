import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['src/api/protocol.ts'] },
  typescript.configs.recommendedTypeChecked,
  hooks.configs['recommended-latest'],
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[callee.name="__"][arguments.0.type!="Literal"]',
          message: 'Give __ a literal, so that the sentence can be collected for translation.',
        },
        { selector: 'JSXText[value=/[A-Za-z]/]', message: 'Pass text through __.' },
      ],
    },
  },
);
