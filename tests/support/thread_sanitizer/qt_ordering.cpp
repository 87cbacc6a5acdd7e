// Debian's Qt is not built for ThreadSanitizer, which therefore cannot see that Qt's queues and pools order things.
// These definitions take the place of Qt's in the test programs, tell it so, and call the real ones.

#include <QFutureInterface>
#include <QObject>
#include <QThreadPool>

#include <dlfcn.h>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier): the sanitizer gives these names
extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);

extern "C" const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libQt6Gui.so.6\ncalled_from_lib:libQt6Network.so.6\n"
           "called_from_lib:libQt6Test.so.6\ncalled_from_lib:libQt6DBus.so.6\ncalled_from_lib:libglib-2.0.so.0\n"
           // Qt's list of connections is locked inside its library, and unlocked by a tail call that seems to be ours.
           "mutex:beetledeck::Database::\n"
           // Guarded by a lock inside the C library, and by a count inside the C++ library.
           "race:tzset_internal\nrace:std::runtime_error::~runtime_error\nrace:exception_ptr::_M_release\n";
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

namespace {

template <class Function>
Function* qtsOwn(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

const bool acquiresOnDelivery =
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** receiverAndEvent) {
        __tsan_acquire(receiverAndEvent[0]);
        return false;
    });

} // namespace

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    static auto* const real = qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    // Never freed: either thread might drop the last reference, through a count that the sanitizer cannot see.
    slot->ref();
    __tsan_release(object);
    return real(object, slot, type, ret);
}

void QThreadPool::start(QRunnable* runnable, int priority)
{
    static auto* const real = qtsOwn<void(QThreadPool*, QRunnable*, int)>("_ZN11QThreadPool5startEP9QRunnablei");
    // Never freed, for the same reason.
    auto* job = new std::function<void()>([this, runnable] {
        runnable->run();
        delete runnable;
        __tsan_release(this);
    });
    __tsan_release(job);
    real(this, QRunnable::create([job] {
             __tsan_acquire(job);
             (*job)();
         }),
         priority);
}

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(QRunnable::create(std::move(functionToRun)), priority);
}

// Whoever lets go of a future last frees its result.
bool QFutureInterfaceBase::derefT() const noexcept
{
    static auto* const real = qtsOwn<bool(const QFutureInterfaceBase*)>("_ZNK20QFutureInterfaceBase6derefTEv");
    __tsan_release(d);
    const bool othersRemain = real(this);
    if (!othersRemain)
        __tsan_acquire(d);
    return othersRemain;
}

bool QThreadPool::waitForDone(int msecs)
{
    static auto* const real = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi");
    const bool done = real(this, msecs);
    __tsan_acquire(this);
    return done;
}
