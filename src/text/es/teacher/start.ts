import type { StartWords } from '../../en/teacher/start.ts';
import type { Catalogue } from '../../format.ts';

export const start: Catalogue<StartWords> = ({ date }) => ({
  start: {
    classes: 'Tus clases',
    newClass: 'Nueva clase',
    newClassAbout: 'Ponle nombre, pega los nombres de tus alumnos e imprime sus tarjetas. Nadie necesita una cuenta.',
    className: 'Nombre de la clase',
    create: 'Crear clase',
    others: 'Otras clases de este servidor',
    madeOn: (name, time) => `${name}, creada el ${date(time)}`,
    newLink: 'Nuevo enlace de docente',
    newLinkFor: (name) => `Nuevo enlace de docente para ${name}`,
    newLinkAbout: (name) =>
      `Esto abre ${name} aquí. El enlace anterior de su docente deja de funcionar, así que envíale el nuevo.`,
    unused: 'Sin usar desde hace mucho',
    unusedAbout: 'Elimina las clases que nadie necesita, para no conservar los nombres ni el trabajo de sus alumnos.',
    usedOn: (name, time) => `${name}, usada por última vez el ${date(time, { dateStyle: 'long' })}`,
    daysLeft: (days) =>
      `Si nadie la abre, el servidor la eliminará tras ${days} ${days === 1 ? 'día' : 'días'} más en marcha.`,
    deleteFor: (name) => `Eliminar clase ${name}`,
    signIn: '¿Tienes un enlace o una clave?',
    signInAbout:
      'Un enlace de docente abre su clase. Para crear una clase necesitas la clave del personal: pídela a quien administra este servidor.',
    secret: 'Enlace de docente o clave del personal',
    open: 'Abrir',
    signOut: 'Cerrar sesión en este equipo',
    signOutAbout:
      'Este navegador olvida tus clases y claves. No se elimina nada. Para volver necesitas un enlace de docente, que está en los Ajustes de cada clase, o la clave del personal.',
    noServer: {
      title: 'Descubre cómo piensa tu clase',
      progress:
        'Después de jugar, cada alumno puede mostrar o imprimir su página de progreso, con sus errores más frecuentes.',
      about: 'Para ver más, inicia el servidor del aula en tu equipo o pide a tu escuela que lo aloje:',
      gains: [
        'Tarjetas impresas, para que los alumnos sigan en cualquier dispositivo.',
        'Un panel en vivo con quién necesita ayuda y el tablero tal como lo construyó.',
        'Un informe de los errores más comunes, con una idea para cada uno.',
      ],
    },
  },
  link: {
    title: 'Enlace de tarea',
    about: 'Un enlace que abre unos retos o un juego como tú los prepares. No necesita una clase y no recoge datos.',
    tryIt: 'Probar',
    label: 'Enlace para los alumnos',
    qr: 'Código QR del enlace de tarea',
    show: 'Mostrar en grande',
    scan: 'Escanea el código o abre este enlace:',
    loopback:
      'Esta dirección solo funciona en este equipo. Para otros dispositivos, abre esta página en una dirección a la que puedan llegar.',
  },
});
