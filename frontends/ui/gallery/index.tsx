import './without-eval.ts';
import '../src/theme/global.css';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { Gallery } from './Gallery.tsx';

const router = createBrowserRouter([{ path: '*', Component: Gallery }]);
const container = document.body.appendChild(document.createElement('div'));

createRoot(container).render(<RouterProvider router={router} />);
