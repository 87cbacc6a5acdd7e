#include "widgets/shell/moment_list.h"

#include "base/bad_input.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QGridLayout>
#include <QtConcurrentRun>

namespace beetledeck {

MomentList::MomentList()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (!m_search.isCanceled())
            showFindings(m_search.result());
    });
}

MomentList::~MomentList()
{
    m_search.cancel();
}

void MomentList::search(const QString& journal, const Task& task)
{
    m_task = &task;
    showFindings({.note = tr("Reading the journal…")});
    m_search.cancel();
    m_search.setFuture(QtConcurrent::run([journal, &task](QPromise<Findings>& promise) {
        try {
            const auto [worst, isComparable] = findCostlyMoments(journal, task, [&] { return promise.isCanceled(); });
            promise.addResult(Findings{worst, isComparable
                                                  ? tr("Nothing was lost that the pilot could have saved. Well played.")
                                                  : tr("So far there is no plan of the pilot's to compare with.")});
        } catch (const BadInput& error) {
            promise.addResult(Findings{.note = error.message()});
        }
    }));
}

QString MomentList::costOf(const CostlyMoment& moment)
{
    return tr("−%Ln point(s)", nullptr, qRound(moment.points));
}

void MomentList::showFindings(const Findings& findings)
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* grid = static_cast<QGridLayout*>(layout());
    if (findings.moments.empty()) {
        QLabel* note = faintLabel(findings.note);
        note->setObjectName("debriefNote");
        grid->addWidget(note, 0, 0, 1, 3);
        note->show();
    }
    for (int row = 0; const CostlyMoment& moment : findings.moments) {
        QLabel* sentence = plainLabel(moment.text(*m_task->planTexts));
        sentence->setObjectName("moment");
        QPushButton* replay = namedButton("replayMoment", tr("Replay turn %L1").arg(moment.turn));
        replay->setAutoDefault(false);
        connect(replay, &QPushButton::clicked, this, [this, turn = moment.turn] { emit replayRequested(turn); });
        QLabel* cost = headingLabel(costOf(moment), 1);
        cost->setWordWrap(false);
        grid->addWidget(cost, row, 0, Qt::AlignRight);
        grid->addWidget(sentence, row, 1);
        grid->addWidget(replay, row++, 2);
    }
    emit found(findings.moments);
}

} // namespace beetledeck
