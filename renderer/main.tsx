import { createRoot } from 'react-dom/client';
import { App } from './components/app.tsx';
import { startStudio } from './state/start.ts';
import './styles/index.css';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
void startStudio();
