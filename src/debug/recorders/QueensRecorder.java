import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.PrintWriter;
import java.util.*;
import java.util.stream.Collectors;

/**
 * Runs a Java program under the JDK's debugger, and writes down its lines, calls and small
 * variables. `../record/read.rs` describes what is written.
 *
 * <p>Usage: QueensRecorder RECORD SOURCE MOST_EVENTS MOST_SECONDS PORT JAVA [ARGUMENT...]
 */
class QueensRecorder {
    static final int MOST_ITEMS = 150;
    static final int MOST_NESTING = 4;
    static final int MOST_CALLS_DEEP = 200;
    /** After this many events in a method that calls no other, only its returns are written. */
    static final int EVENTS_IN_FULL = 120;
    static final Set<String> FIXED =
            Set.of("java.lang.String", "java.lang.Integer", "java.lang.Boolean", "java.lang.Character");
    static final String TOO_LARGE = "{\"other\":\"...\"}";

    /** A call in progress, with the number of the value that each variable last had. */
    record Call(int number, int depth, Method method, Value self, Map<String, Integer> known) {}

    final PrintWriter out;
    final String source;
    final VirtualMachine machine;
    final List<ReferenceType> classes = new ArrayList<>();
    final Map<Method, List<EventRequest>> breakpoints = new HashMap<>();
    final Map<Method, Integer> eventsIn = new HashMap<>();
    final Set<Method> callers = new HashSet<>();
    final Deque<Call> calls = new ArrayDeque<>();
    final Map<String, Integer> shared = new HashMap<>();
    final Map<String, Integer> numbers = new HashMap<>();
    final List<String> newValues = new ArrayList<>();
    /** Each question to the other process is slow, so answers are kept while they must hold. */
    final Map<ObjectReference, String> descriptions = new HashMap<>();
    final Map<Object, Map<Field, Value>> fieldValues = new HashMap<>();
    final Map<Location, Boolean> writers = new HashMap<>();
    ThreadReference thread;
    boolean mayHaveWritten = true;
    int frames;
    int events;

    QueensRecorder(PrintWriter out, String source, VirtualMachine machine) {
        this.out = out;
        this.source = source;
        this.machine = machine;
    }

    public static void main(String[] arguments) throws Exception {
        ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors()
                .stream().filter(it -> it.name().endsWith("SocketListen")).findFirst().get();
        Map<String, Connector.Argument> settings = connector.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        settings.get("port").setValue(arguments[4]);
        connector.startListening(settings);
        List<String> command = new ArrayList<>(List.of(arguments).subList(5, arguments.length));
        command.add(1, "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + arguments[4]);
        Process program = new ProcessBuilder(command).inheritIO().start();
        VirtualMachine machine = connector.accept(settings);
        connector.stopListening(settings);

        boolean isWhole;
        try (PrintWriter out = new PrintWriter(arguments[0], "UTF-8")) {
            long deadline = System.nanoTime() + (long) (Double.parseDouble(arguments[3]) * 1e9);
            QueensRecorder recorder = new QueensRecorder(out, arguments[1], machine);
            isWhole = recorder.follow(Integer.parseInt(arguments[2]), deadline);
            out.println(isWhole ? "{\"is\":\"end\"}" : "{\"is\":\"cut\"}");
        }
        if (!isWhole) program.destroyForcibly();
        System.exit(isWhole ? program.waitFor() : 0);
    }

    /** Returns whether the program came to its end. */
    boolean follow(int mostEvents, long deadline) throws Exception {
        ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
        for (String library : List.of("java.*", "jdk.*", "sun.*")) {
            loading.addClassExclusionFilter(library);
        }
        loading.enable();
        while (events < mostEvents && calls.size() <= MOST_CALLS_DEEP) {
            long millisecondsLeft = (deadline - System.nanoTime()) / 1_000_000;
            EventSet set = millisecondsLeft > 0 ? machine.eventQueue().remove(millisecondsLeft) : null;
            if (set == null) return false;
            for (Event event : set) {
                if (event instanceof VMDeathEvent || event instanceof VMDisconnectEvent) return true;
                if (event instanceof ClassPrepareEvent loaded) watch(loaded.referenceType());
                if (event instanceof LocatableEvent stop) write(stop);
            }
            set.resume();
        }
        return false;
    }

    void watch(ReferenceType type) {
        EventRequestManager requests = machine.eventRequestManager();
        try {
            if (!type.sourceName().equals(source)) return;
            for (Method method : type.methods()) {
                if (method.isBridge()) continue;
                breakpoints.put(method, new ArrayList<>());
                for (Location line : method.allLineLocations()) {
                    EventRequest breakpoint = requests.createBreakpointRequest(line);
                    breakpoint.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
                    breakpoint.enable();
                    breakpoints.get(method).add(breakpoint);
                }
            }
        } catch (AbsentInformationException madeByTheMachine) {
            return;
        }
        classes.add(type);
        MethodExitRequest exits = requests.createMethodExitRequest();
        exits.addClassFilter(type.name());
        exits.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        exits.enable();
    }

    /** Whether the code from here to the next line may store into an object or call a method. */
    boolean writes(Location line) {
        return writers.computeIfAbsent(line, start -> {
            byte[] code = start.method().bytecodes();
            for (int at = (int) start.codeIndex(); at < code.length; at++) {
                if (start.method().locationOfCodeIndex(at).lineNumber() != start.lineNumber()) break;
                // An operand may be taken for one of these instructions, which only costs time.
                int instruction = code[at] & 0xff;
                boolean storesInArray = instruction >= 0x4f && instruction <= 0x56;
                boolean storesOrCalls = instruction == 0xb3 || instruction >= 0xb5 && instruction <= 0xba;
                if (storesInArray || storesOrCalls) return true;
            }
            return false;
        });
    }

    void write(LocatableEvent stop) throws Exception {
        if (calls.isEmpty()) thread = stop.thread();
        if (!stop.thread().equals(thread)) return;
        Method method = stop.location().method();
        if (stop instanceof MethodExitEvent exit && !breakpoints.containsKey(method)) {
            if (!method.isBridge()) writeBriefly(exit);
            return;
        }
        List<StackFrame> stack = thread.frames();
        // An exception ends calls without a word.
        while (!calls.isEmpty() && calls.peek().depth() > stack.size()) {
            out.println("{\"is\":\"return\",\"frame\":" + calls.pop().number() + "}");
            mayHaveWritten = true;
        }
        boolean isNew = calls.isEmpty() || calls.peek().depth() < stack.size();
        if (stop instanceof MethodExitEvent exit) {
            if (isNew) return;
            forgetIfWritten();
            write("return", stack.get(0), result(exit));
            calls.pop();
            if (!callers.contains(method) && eventsIn.get(method) > EVENTS_IN_FULL) {
                machine.eventRequestManager().deleteEventRequests(breakpoints.remove(method));
            }
            // The rest of the caller's line runs next.
            mayHaveWritten = true;
            return;
        }
        forgetIfWritten();
        if (isNew) {
            if (!calls.isEmpty()) callers.add(calls.peek().method());
            Value self = stack.get(0).thisObject();
            calls.push(new Call(frames++, stack.size(), method, self, new HashMap<>()));
            write("call", stack.get(0), ",\"name\":" + quoted(method.name()));
        }
        write("line", stack.get(0), "");
        mayHaveWritten = writes(stop.location());
    }

    /** A whole call, from what the event itself holds. */
    void writeBriefly(MethodExitEvent exit) {
        String place = ",\"frame\":" + frames++ + ",\"line\":" + Math.max(0, exit.location().lineNumber());
        out.println("{\"is\":\"call\"" + place + ",\"name\":" + quoted(exit.method().name()) + "}");
        out.println("{\"is\":\"return\"" + place + result(exit) + takeNewValues() + "}");
        events++;
    }

    String result(MethodExitEvent exit) {
        Value result = exit.returnValue();
        if (result instanceof ObjectReference) forgetIfWritten();
        return result instanceof VoidValue ? "" : ",\"gives\":" + number(result);
    }

    String takeNewValues() {
        String json = ",\"new\":[" + String.join(",", newValues) + "]";
        newValues.clear();
        return json;
    }

    void forgetIfWritten() {
        if (!mayHaveWritten) return;
        descriptions.keySet().removeIf(it -> !isFixed(it));
        fieldValues.clear();
    }

    /** Whether it is of a kind that never changes. */
    static boolean isFixed(Object owner) {
        return owner instanceof ObjectReference it && FIXED.contains(it.referenceType().name());
    }

    void write(String kind, StackFrame frame, String more) {
        Call call = calls.peek();
        List<String> own = new ArrayList<>();
        List<String> statics = new ArrayList<>();
        try {
            List<LocalVariable> variables = new ArrayList<>(frame.visibleVariables());
            Collections.sort(variables);
            Map<LocalVariable, Value> values = frame.getValues(variables);
            for (LocalVariable it : variables) note(it.name(), values.get(it), call.known(), own);
        } catch (AbsentInformationException hasNoVariables) {
            // Fields are still worth having.
        }
        if (call.self() != null) note("this", call.self(), call.known(), own);
        for (ReferenceType type : classes) {
            fieldsOf(type).forEach((field, value) -> note(field.name(), value, shared, statics));
        }
        out.println("{\"is\":\"" + kind + "\",\"frame\":" + call.number()
                + ",\"line\":" + Math.max(0, frame.location().lineNumber()) + more
                + ",\"own\":{" + String.join(",", own)
                + "},\"shared\":{" + String.join(",", statics)
                + "}" + takeNewValues() + "}");
        eventsIn.merge(call.method(), 1, Integer::sum);
        events++;
    }

    void note(String name, Value value, Map<String, Integer> known, List<String> changes) {
        if (value instanceof ObjectReference object && classes.contains(object.referenceType())) {
            if (name.split("\\.").length > 2) return;
            fieldsOf(object).forEach((it, part) -> note(name + "." + it.name(), part, known, changes));
        } else {
            Integer number = number(value);
            if (!number.equals(known.put(name, number))) changes.add(quoted(name) + ":" + number);
        }
    }

    /** The static fields of a class, or the other fields of an object. */
    Map<Field, Value> fieldsOf(Mirror owner) {
        return fieldValues.computeIfAbsent(owner, unused -> {
            ObjectReference object = owner instanceof ObjectReference it ? it : null;
            ReferenceType type = object == null ? (ReferenceType) owner : object.referenceType();
            List<Field> fields = type.allFields().stream()
                    .filter(it -> it.isStatic() == (object == null) && !it.name().startsWith("$"))
                    .toList();
            Map<Field, Value> inOrder = new LinkedHashMap<>();
            if (fields.isEmpty()) return inOrder;
            Map<Field, Value> values = object == null ? type.getValues(fields) : object.getValues(fields);
            for (Field field : fields) inOrder.put(field, values.get(field));
            return inOrder;
        });
    }

    Value field(Value object, String name) {
        for (Map.Entry<Field, Value> it : fieldsOf(object).entrySet()) {
            if (it.getKey().name().equals(name)) return it.getValue();
        }
        return null;
    }

    /** Each different value is written once, and then goes by its number. */
    int number(Value value) {
        String description = described(value, MOST_NESTING);
        if (numbers.putIfAbsent(description, numbers.size()) == null) newValues.add(description);
        return numbers.get(description);
    }

    String described(Value value, int room) {
        if (value == null) return "null";
        if (value instanceof CharValue letter) return quoted(String.valueOf(letter.value()));
        if (value instanceof FloatValue || value instanceof DoubleValue) {
            return "{\"other\":\"" + value + "\"}";
        }
        if (!(value instanceof ObjectReference object)) return value.toString();
        if (room == 0) return TOO_LARGE;
        if (!descriptions.containsKey(object)) descriptions.put(object, describedObject(object, room));
        return descriptions.get(object);
    }

    /** Collections are read from their fields, since calling their methods would run code. */
    String describedObject(ObjectReference object, int room) {
        if (object instanceof StringReference text) return quoted(text.value());
        if (object instanceof ArrayReference array) {
            return array.length() > MOST_ITEMS ? TOO_LARGE : listed(items(array), room);
        }
        String name = object.referenceType().name();
        switch (name.replaceFirst("^java\\.(util|lang)\\.", "")) {
            case "Integer", "Long", "Short", "Byte", "Boolean", "Character":
                return described(field(object, "value"), room);
            case "ArrayList", "Vector", "Stack":
                Value size = field(object, name.endsWith("ArrayList") ? "size" : "elementCount");
                if (whole(size) > MOST_ITEMS) return TOO_LARGE;
                return listed(items(field(object, "elementData")).subList(0, whole(size)), room);
            case "Arrays$ArrayList":
                return described(field(object, "a"), room);
            case "LinkedList":
                return listed(chain(field(object, "first")).stream().map(it -> field(it, "item")).toList(), room);
            case "ArrayDeque":
                List<Value> ring = new ArrayList<>(items(field(object, "elements")));
                Collections.rotate(ring, -whole(field(object, "head")));
                ring.removeIf(Objects::isNull);
                return listed(ring, room);
            case "HashSet", "LinkedHashSet":
                return entries(field(object, "map")).stream()
                        .map(it -> described(field(it, "key"), room - 1))
                        .sorted().collect(Collectors.joining(",", "{\"set\":[", "]}"));
            case "HashMap", "LinkedHashMap":
                return entries(object).stream()
                        .map(it -> listed(Arrays.asList(field(it, "key"), field(it, "value")), room))
                        .collect(Collectors.joining(",", "{\"map\":[", "]}"));
            case "StringBuilder":
                List<Value> bytes = items(field(object, "value")).subList(0, whole(field(object, "count")));
                if (bytes.size() > MOST_ITEMS || whole(field(object, "coder")) != 0) return TOO_LARGE;
                return quoted(bytes.stream().map(it -> "" + (char) (whole(it) & 0xff)).collect(Collectors.joining()));
            default:
                boolean isOwn = classes.contains(object.referenceType()) || name.equals("java.awt.Point");
                if (!isOwn) return TOO_LARGE;
                return "{\"tuple\":" + listed(new ArrayList<>(fieldsOf(object).values()), room) + "}";
        }
    }

    List<Value> entries(Value map) {
        return items(field(map, "table")).stream().flatMap(bucket -> chain(bucket).stream()).toList();
    }

    List<Value> chain(Value first) {
        List<Value> nodes = new ArrayList<>();
        for (Value it = first; it != null && nodes.size() < MOST_ITEMS; it = field(it, "next")) nodes.add(it);
        return nodes;
    }

    String listed(List<Value> items, int room) {
        return items.stream().map(it -> described(it, room - 1)).collect(Collectors.joining(",", "[", "]"));
    }

    static List<Value> items(Value array) {
        return array instanceof ArrayReference it && it.length() > 0 ? it.getValues() : List.of();
    }

    static int whole(Value number) {
        return ((PrimitiveValue) number).intValue();
    }

    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.codePoints().limit(MOST_ITEMS).forEach(letter -> {
            if (letter < ' ' || letter == '"' || letter == '\\') json.append(String.format("\\u%04x", letter));
            else json.appendCodePoint(letter);
        });
        return json.append('"').toString();
    }
}
