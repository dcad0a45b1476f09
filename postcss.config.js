import globalData from '@csstools/postcss-global-data';
import customMedia from 'postcss-custom-media';

// Gives every stylesheet the named layouts.
export default { plugins: [globalData({ files: ['src/web/ui/layouts.css'] }), customMedia()] };
