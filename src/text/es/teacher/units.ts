import type { UnitWords } from '../../en/teacher/units.ts';
import type { Catalogue } from '../../format.ts';

const shapes: UnitWords['all']['shapes'] = {
  name: 'Figuras',
  about: 'De «se parece» a comprobar lados y esquinas.',
  lessons: {
    turned: {
      title: 'Un cuadrado girado sigue siendo un cuadrado',
      idea: 'Una figura se nombra por sus lados y sus esquinas, nunca por cómo está puesta. Quien solo ha visto figuras apoyadas en un lado no reconoce un cuadrado girado.',
      starter:
        'Muestra un cuadrado de papel y gíralo despacio. Pregunta: «¿Cuándo dejó de ser un cuadrado?». Luego proyecta el reto. Pide pulgar arriba o abajo para cada figura y pregunta qué comprobaron.',
      wall: 'Fija una respuesta completa junto a otra que dejó fuera las figuras giradas. Pregunta: «¿Qué harías con el papel para convencer a esta persona?».',
    },
    corners: {
      title: '¿Menor o mayor que un ángulo recto?',
      idea: 'Un ángulo es una cantidad de giro. El agudo es menor que el recto y el obtuso es mayor. Unos lados largos no lo hacen más grande.',
      starter:
        'Da a cada uno la esquina de una hoja. Pide que formen un ángulo recto con los brazos, lo cierren hasta uno agudo y lo abran hasta uno obtuso. Proyecta el reto y deja que alguien compruebe los dudosos con su esquina.',
      wall: 'Fija dos respuestas que discrepen en un ángulo. Pregunta: «Si encajamos nuestra esquina, ¿tapará un lado o dejará un hueco? ¿Qué nos dice eso?».',
    },
    families: {
      title: '¿Un cuadrado es un rectángulo?',
      idea: 'Una figura puede tener varios nombres. Un rectángulo solo necesita cuatro ángulos rectos, así que el cuadrado es un rectángulo especial. Tiene cuatro lados iguales, así que también es un rombo especial.',
      starter:
        'Pregunta: «¿Se puede ser dálmata y perro a la vez?». Acuerda con la clase la regla de la figura del reto y escríbela. Comprueba cada figura solo con la regla, y deja los cuadrados para el final.',
      wall: 'Fija una respuesta que incluyó las figuras especiales junto a otra que no. Pregunta: «¿Qué parte de nuestra regla incumple esta figura?». Espera a que alguien diga «ninguna».',
    },
    building: {
      title: 'Constrúyela y demuéstralo',
      idea: 'Para construir una figura hay que usar su regla. Dos lados que avanzan lo mismo y suben lo mismo son iguales y paralelos, así que contar árboles es una demostración.',
      starter:
        'Muestra las esquinas fijas. Cada pareja dibuja el resto en papel de puntos, y una te dice solo con palabras dónde va cada mono. Antes de comprobar, pregunta: «¿Cómo lo sabes sin fiarte de la vista?».',
      wall: 'Fija hasta cuatro respuestas distintas. Pregunta: «¿Puede haber más de una correcta? ¿Qué tienen en común las correctas?». Pide que cuenten a lo ancho y a lo alto antes de mostrar las marcas.',
    },
    mirror: {
      title: 'Voltear no es deslizar',
      idea: 'Cada esquina de un reflejo está justo enfrente de su gemela y a la misma distancia del eje. Lo más cercano sigue siendo lo más cercano, y por eso la figura mira al otro lado.',
      starter:
        'Pon a dos alumnos a ambos lados de una línea en el suelo, uno como reflejo del otro. Si uno retrocede, ¿adónde va el otro? Luego resuelve el reto esquina por esquina, contando hasta el río y desde él.',
      wall: 'Fija un reflejo junto a una figura deslizada o demasiado cercana. Pregunta: «Si doblamos por el río, ¿cuál cae sobre la primera figura? ¿Qué esquina lo delata?».',
    },
    area: {
      title: '¿Por dentro o alrededor?',
      idea: 'El área cuenta los cuadrados de dentro, y el perímetro, los pasos por el borde. Un lado mide tantos pasos como huecos tiene: uno menos que árboles.',
      starter:
        'Dibuja un rectángulo de 3 por 4. Di: «Yo pienso en el 12 y mi amiga en el 14. ¿Qué contó cada quien?». Proyecta el reto y acuerda cuál de las dos medidas pide antes de construir.',
      wall: 'Fija dos respuestas distintas. Pregunta: «¿Qué área y qué perímetro tiene cada una? ¿Pueden dos rectángulos coincidir en una medida y no en la otra?».',
    },
  },
};

const numbers: UnitWords['all']['number'] = {
  name: 'Números',
  about: 'Cuánto vale cada cifra y dónde vive cada número en la recta.',
  lessons: {
    zero: {
      title: 'El cero guarda un lugar',
      idea: 'El lugar de una cifra dice qué cuenta. Si falta un orden, el cero mantiene las demás cifras en su sitio: 3 centenas y 5 unidades son 305, no 35.',
      starter:
        'Escribe 35, 305 y 350. Pregunta: «Si el cero no es nada, ¿son todos iguales?». Proyecta el reto. Todos escriben el número y lo levantan; luego pregunta qué tipo de envase falta.',
      wall: 'Fija el número correcto junto a uno que perdió su cero. Pregunta: «¿Qué tendría que empaquetar el robot para formar cada uno?».',
    },
    exchange: {
      title: 'Diez de estos hacen uno de aquellos',
      idea: 'En cada lugar cabe una sola cifra. Diez de un orden se cambian por uno del siguiente, así que 2 centenas y 13 decenas son 330. Ya no sirve escribir las cantidades seguidas.',
      starter:
        'Pregunta: «¿Prefieres 3 centenas, o 2 centenas y 13 decenas?». Deja que lo discutan en parejas. Proyecta el reto y, antes de escribir nada, pregunta qué se puede guardar en un envase mayor.',
      wall: 'Fija el número correcto junto a uno mucho más largo. Pregunta: «Sin calcular, ¿cuál no puede ser? ¿Cuántas hay, más o menos?».',
    },
    gaps: {
      title: '¿Cuánto vale un tramo?',
      idea: 'Para leer una escala, mira cuánto hay de un extremo a otro y repártelo entre los tramos. Luego cuenta desde el inicio, que no siempre es cero.',
      starter:
        'Dibuja una recta de 200 a 300 con cinco tramos. Cuenta de uno en uno hasta que la clase te pare. Prueba de diez en diez y de veinte en veinte. Proyecta el reto y pide primero el valor de un tramo.',
      wall: 'Fija dos respuestas distintas. Pregunta: «¿Cuánto creyó cada persona que valía un tramo? Si seguimos contando así, ¿llegamos al número del final?».',
    },
    halfway: {
      title: 'Justo en el medio',
      idea: 'El medio está a la misma distancia de los dos extremos. Halla la mitad de la diferencia y súmala al menor. La mitad del mayor solo sirve si la recta empieza en cero.',
      starter:
        'Di: «Entre 0 y 80 el medio es 40, así que entre 60 y 80 también será 40». Deja que te corrijan con una tira de papel doblada. Luego proyecta el reto.',
      wall: 'Fija la respuesta correcta junto al error más común. Pregunta: «¿A qué distancia está cada una de cada extremo? ¿Está siquiera entre los dos?».',
    },
    about: {
      title: '¿Dónde va, más o menos?',
      idea: 'Si la recta no tiene marcas, ponlas tú: primero la mitad y luego los cuartos. Una buena estimación parte de una referencia que se puede nombrar.',
      starter:
        'Dos alumnos sujetan una cuerda: son el 0 y el 1000. Cuelga el 500, y luego el 250 y el 750. Pregunta dónde va el 600 y por qué. Proyecta el reto y mueve el vagón despacio hasta que la clase diga «alto».',
      wall: 'Fija la respuesta más baja y la más alta. Pregunta: «¿A qué lado de la mitad tiene que estar? ¿Qué referencia les darías para ayudarles?».',
    },
    commonest: {
      title: '¿Cuál se repite más?',
      idea: 'La moda es el valor que más se repite. No tiene por qué ser el mayor, y no es el número de veces que aparece.',
      starter:
        'Pide que formen filas según las letras que tiene su nombre. Pregunta: «¿Qué fila es más larga? ¿La moda es el número de letras o el de personas?». Proyecta el reto y apílalo de la misma forma.',
      wall: 'Fija la moda junto a una respuesta equivocada. Pregunta: «Las dos contestan a una buena pregunta sobre estos números. ¿A cuál contesta cada una?».',
    },
  },
};

const chance: UnitWords['all']['chance'] = {
  name: 'Probabilidad',
  about: 'De «puede ser» a una fracción, y qué puede y qué no puede la suerte.',
  lessons: {
    likely: {
      title: 'De imposible a seguro',
      idea: 'La probabilidad es una línea que va de imposible a seguro. Que puedan pasar dos cosas no las hace igual de probables, y lo poco probable a veces pasa.',
      starter:
        'Di: «Hoy entrará una jirafa o no entrará, así que es mitad y mitad». Deja que protesten. Una pared será imposible y la otra, seguro. Proyecta el reto y pide que se coloquen donde va el saco.',
      wall: 'Fija dos respuestas distintas. Pregunta: «¿Qué tendría que haber en el saco para que cada una fuera correcta?». Luego muestra todas las extracciones de la clase.',
    },
    counting: {
      title: '¿De cuántos en total?',
      idea: 'Una probabilidad son los casos que ganan entre todos los casos. Con 2 regalos y 3 calcetines es 2 de 5, porque los regalos también cuentan en el total.',
      starter:
        'Mete a la vista 2 cubos rojos y 3 azules en una bolsa. Pregunta: «¿El rojo es 2 de 3 o 2 de 5? ¿Cuántos cubos puede tocar mi mano?». Luego proyecta el reto.',
      wall: 'Fija la probabilidad correcta junto a una que compara regalos con calcetines. Pide: «Dibuja el saco que describe cada respuesta. ¿Cuál es el nuestro?».',
    },
    wheels: {
      title: 'La misma probabilidad, con más sectores',
      idea: '1 de 3 significa uno de cada tres. En una ruleta de 12 sectores son 4: fracciones equivalentes son probabilidades iguales.',
      starter:
        'Dibuja ruletas de 4 y de 8 sectores, y pinta uno en cada una. Pregunta: «¿Son igual de buenas? ¿Cómo las igualamos?». Proyecta el reto y reparte primero sus sectores en grupos iguales.',
      wall: 'Fija la ruleta correcta junto a una equivocada. Pregunta: «¿Debe estar pintada más de la mitad o menos? ¿Qué probabilidad tiene de verdad la otra?».',
    },
    comparing: {
      title: '¿Más regalos o más probabilidad?',
      idea: 'El mejor saco tiene la mayor proporción de regalos, aunque no tenga más regalos ni menos calcetines. Iguala los totales y luego compara.',
      starter:
        'Ofrece dos rifas: 2 premios entre 4 boletos, o 3 entre 8. Pide que voten y luego duplica la primera. Proyecta el reto y pregunta qué saco descartan primero.',
      wall: 'Fija los dos sacos más elegidos. Pregunta: «Si los dos tuvieran el mismo número de cosas, ¿cuántos regalos habría en cada uno?».',
    },
    memory: {
      title: '¿El saco tiene memoria?',
      idea: 'La próxima extracción solo depende de lo que hay ahora en el saco. Si todo se devuelve, una racha no cambia nada. Si no se devuelve, la probabilidad cambia.',
      starter:
        'Di: «Me han salido tres caras, así que ahora toca el otro lado». Pregunta cómo lo sabría la moneda. Proyecta el reto y, antes de votar, pide que alguien diga qué hay ahora en el saco.',
      wall: 'Fija «igual» junto a «más» o «menos». Pregunta: «Entra alguien que no vio lo anterior y mira dentro del saco. ¿Qué probabilidad diría que hay?».',
    },
    predicting: {
      title: '¿Cuántos, a la larga?',
      idea: 'Una probabilidad de 1 de 4 da unos 10 aciertos en 40 extracciones. Una tanda rara vez sale exacta, pero la proporción se acerca cuantas más se juntan.',
      starter:
        'Todos predicen las caras de diez lanzamientos, y lanzan. Pregunta: «¿Hizo mal en decir cinco quien no sacó cinco?». Suma las de toda la clase. Luego proyecta el reto.',
      wall: 'Fija las predicciones más comunes y muestra todas las extracciones de la clase. Pregunta: «¿Por qué nuestra proporción de regalos se acerca tanto, si muchas tandas no?».',
    },
  },
};

export const units: Catalogue<UnitWords> = ({ number, list }) => ({
  title: 'Unidades listas',
  about: 'Cada lección dura unos veinte minutos: un inicio en el proyector, la tarea y una pregunta para el mural.',
  back: 'Para docentes',
  allUnits: 'Todas las unidades',
  next: 'Lección siguiente',
  place: (unit, place, count) => `${unit}, lección ${number(place)} de ${number(count)}`,
  idea: 'La idea',
  watchFor: (mistakes) => `Fíjate en ${list(mistakes.map((name) => `«${name}»`))}.`,
  starter: 'Inicio · 5 min',
  show: 'Mostrar en el proyector',
  task: 'Tarea · 10 min',
  assign: 'Asignar esta lección',
  wall: 'En el mural · 5 min',
  all: { shapes, number: numbers, chance },
});
